#pragma once

#include "solvers/check/line_of_play.h"
#include "ui/answers/reading.h"

namespace lastmove {

struct Problem;

/// Another way to read a sheet.
struct Alternative {
    enum class Change {
        FromOne,
        RowsAreTurns,
        RowsAreChips,
        TurnsFromZero,
        NextPrevious,
        YesNo,
        Grundy
    };

    Change change = Change::FromOne;
    ReadingOptions options;
    /// For a suggestion: how it would be marked.
    Count right = 0;
    Count checked = 0;
    /// Whether it makes a grid of what was read as one list.
    bool fromList = false;
};

struct Report {
    Reading reading;
    Marking marking;
    std::vector<MarkedMove> play;
    /// A reading that fits far better than the one that was marked.
    std::optional<Alternative> suggestion;

    Count checked() const { return reading.answers.size(); }
    Count right() const { return checked() - marking.wrong.size(); }
    bool isPlay() const { return reading.form == Layout::Form::Play; }
    bool isAllRight() const;
};

struct Checked {
    std::variant<Report, AnswerError> result = AnswerError(AnswerError::Cause::NoAnswers);
    /// The cells that take answers, in the order of reading, even where none could be marked.
    std::vector<CellRef> answerCells;
    /// Readings that would settle the error.
    std::vector<Alternative> choices;
};

Checked checkSheet(const Problem& problem, const Sheet& sheet, const ReadingOptions& options,
                   const Control& control);

} // namespace lastmove
