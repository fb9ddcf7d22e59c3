#pragma once

#include "solvers/check/marking.h"
#include "ui/answers/answer_error.h"
#include "ui/answers/vocabulary.h"

#include <span>

namespace lastmove {

/// How far down a row of positions is looked for. No layout looks across more rows than this.
inline constexpr qsizetype mostRowsSearched = 50;

/// Ways to overrule the reading. What is empty is worked out from the sheet.
struct ReadingOptions {
    enum class Letters { NextPrevious, YesNo };

    std::optional<AnswerKind> kind;
    std::optional<Letters> letters;
    /// The position of the first of unnumbered answers.
    std::optional<Count> from;
    std::optional<bool> rowsAreTurns;
    std::optional<bool> turnsFromZero;
    /// For answers that name no turn.
    Count turn = 1;

    bool operator==(const ReadingOptions&) const = default;
};

/// A place for an answer.
struct Slot {
    CellRef cell;
    std::vector<Count> heaps;
    /// As written, so possibly counted from 0.
    std::optional<Count> turn;
    /// Where the position is written, for messages.
    CellRef origin;
};

/// Where a sheet's answers are, before their words are understood.
struct Layout {
    enum class Form { Pairs, Across, Grid, Listed, Unnumbered, Play };

    Form form = Form::Pairs;
    std::vector<Slot> places;
    /// Listed: for each slot, the cell that says what its list is of.
    std::vector<CellRef> labels;
    /// Listed: how far the list says that it goes.
    std::optional<Count> upTo;
    bool grundyNamed = false;
    bool winnerNamed = false;
    bool rowsAreTurns = false;
    /// Rows of titles and remarks, and the first other cell that is not marked.
    std::vector<qsizetype> skippedRows;
    std::optional<CellRef> firstIgnored;

    void ignore(CellRef cell) { firstIgnored = firstIgnored.value_or(cell); }
};

/// A sheet with each cell classified, for the finders of layouts.
class Cells {
public:
    Cells(const Sheet& source, const Vocabulary& words, const Game& rules,
          const ReadingOptions& chosen, const Control& control);

    qsizetype rowCount() const { return sheet.rows.size(); }
    std::span<const Item> row(qsizetype index) const;
    /// Blank outside the sheet.
    const Item& at(CellRef cell) const;
    qsizetype count(qsizetype rowIndex, Item::Kind kind) const;
    qsizetype positionsIn(qsizetype rowIndex) const {
        return count(rowIndex, Item::Kind::Number) + count(rowIndex, Item::Kind::List);
    }
    bool isEmptyRow(qsizetype index) const {
        return count(index, Item::Kind::Blank) == std::ssize(row(index));
    }
    /// The turn of a row such as "turn 2", which holds for the answers below it.
    std::optional<Count> turnHeadedBy(qsizetype index) const;
    /// The first cell that is not blank, or the row's length.
    qsizetype firstFilled(qsizetype rowIndex) const;
    const Item& firstIn(qsizetype rowIndex) const { return at({rowIndex, firstFilled(rowIndex)}); }
    bool hasAnswerAfterPosition(qsizetype rowIndex) const;
    Item::Sense headingAt(CellRef cell) const { return vocabulary.headingOf(sheet.at(cell)); }

    /// A slot for the position written at `origin`.
    Slot slotAt(CellRef answer, CellRef origin) const;
    [[noreturn]] void fail(AnswerError::Cause cause, CellRef cell) const;
    /// Passes over a title or remark, but fails on a row that holds a stray answer.
    void skipRow(Layout& layout, qsizetype index) const;

    const Sheet& sheet;
    const Vocabulary& vocabulary;
    const Game& game;
    const ReadingOptions& options;

private:
    bool ticksAreAnswers() const;

    std::vector<Item> items_;
    std::vector<std::size_t> rowStarts_;
};

// Each finds one form, or nothing where the sheet has another. They throw AnswerError.
std::optional<Layout> findPlay(const Cells& cells);
std::optional<Layout> findGrid(const Cells& cells);
std::optional<Layout> findAcross(const Cells& cells);
std::optional<Layout> findListed(const Cells& cells);
std::optional<Layout> findUnnumbered(const Cells& cells);
Layout findPairs(const Cells& cells);

Layout findLayout(const Cells& cells);

} // namespace lastmove
