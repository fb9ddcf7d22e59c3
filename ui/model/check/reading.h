#pragma once

#include "solvers/check/line_of_play.h"
#include "ui/model/check/answer_error.h"
#include "ui/model/check/reading_question.h"

namespace lastmove {
struct Problem;
}

namespace lastmove::check {

inline constexpr Count largestGrundyHeap = 10'000'000;

/// The cell of an answer that a list implies by leaving it out.
inline constexpr CellRef nowhere{-1, -1};

/// The game's limits, which are tighter for Grundy values.
Limits limitsFor(const Game& game, AnswerKind kind);

enum class SheetForm { Rows, Across, Grid, Folded, Listed, Unnumbered, Play };

/// One for each position that is answered, with the cell in which it is.
struct Answers {
    std::vector<Given> given;
    std::vector<CellRef> cells;
};

struct ClaimedMove {
    MoveClaim claim;
    CellRef cell;
    /// In a class's sheet.
    int student = 0;
};

/// A few of the spellings that were taken for a win, and for a loss.
struct Spellings {
    QStringList wins;
    QStringList losses;
    bool allNamePlayers = true;
};

/// What one student's sheet was understood to say.
struct Reading {
    /// That of its first answer.
    SheetForm form = SheetForm::Rows;
    Answers outcomes;
    /// Grundy values, or scores.
    Answers values;
    AnswerKind valueKind = AnswerKind::Grundy;
    /// The winning moves that it claims, or its line of play.
    std::vector<ClaimedMove> moves;

    Count unanswered = 0;
    Count repeated = 0;
    Spellings spellings;
    /// Listed: the outcome of the positions left out, where that is implied.
    std::optional<Outcome> implied;
    bool hasTurns = false;
    bool rowsAreTurns = false;
    bool turnsFromZero = false;
    /// In a grid of two named numbers, the name of the one that runs down.
    QString rowName;
    /// Whether some position was written as "3,4,5".
    bool hasGroups = false;
    /// Rows of titles and remarks, and the first other cell that is not marked.
    std::vector<int> unmarkedRows;
    std::optional<CellRef> firstNote;
    /// Cells in a column of moves that hold something else.
    std::vector<CellRef> unreadMoves;

    const Answers& of(AnswerKind kind) const {
        return kind == AnswerKind::Outcomes ? outcomes : values;
    }
    std::array<AnswerKind, 2> kinds() const { return {AnswerKind::Outcomes, valueKind}; }
};

/// A reading, or what stands in its way: questions, or else an error.
struct ReadSheet {
    std::optional<Reading> reading;
    std::vector<ReadingQuestion> questions;
    std::optional<AnswerError> error;
    SheetForm form = SheetForm::Rows;
    /// By Sheet::indexOf(), as far as they are known.
    std::vector<CellRole> roles;
    /// The cells that take answers, in the order of reading, even where none could be marked.
    std::vector<CellRef> answerCells;
};

/// Where there are questions, its reading is of the rest of the sheet, and must not be marked.
ReadSheet readSheet(const Problem& problem, const Sheet& sheet, const ReadingOptions& options,
                    const Control& control);

} // namespace lastmove::check
