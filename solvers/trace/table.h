#pragma once

#include <lastmove/position.h>

#include <compare>
#include <optional>

namespace lastmove {

class Table;

struct Cell {
    Count column = 0;
    Count row = 0;

    bool operator==(const Cell&) const = default;
};

/// What the values in a row mean.
enum class RowKind { Outcomes, OutcomesOnTurn, Grundy, RunningXor, Chops, RunningTotal };

struct Row {
    RowKind kind = RowKind::Outcomes;
    Count firstColumn = 0;
    Count lastColumn = 0;
    Count turn = 1;

    /// Whether a column is a heap size, rather than a place in the position's list of heaps.
    bool isBySize() const {
        return kind == RowKind::Outcomes || kind == RowKind::OutcomesOnTurn ||
               kind == RowKind::Grundy;
    }
};

struct Entry {
    /// The size of the heap that the cell is about.
    Count heap = 0;
    /// In a row of outcomes, 1 for a win and 0 for a loss.
    Count value = 0;
    /// Empty where the value is no verdict on anything.
    std::optional<Outcome> outcome;
    /// How many cells are filled before this one.
    Count order = 0;
    bool reachable = true;
};

/// A move from the cell being filled, or the operands of a running total.
struct Option {
    Move move;
    std::vector<Cell> reads;
    Count value = 0;
};

/// Each kind is one line of pseudocode.
enum class StepKind { Example, NoMove, Try, Win, Loss, Mex, CountChops, Fold, Answer };

struct Step {
    StepKind kind = StepKind::NoMove;
    /// Owned by the trace.
    const Table* table = nullptr;
    Cell cell;
    /// All of the cell's options; the first `tried` have been looked at.
    std::vector<Option> options;
    std::size_t tried = 0;

    bool shows(const Entry& entry) const;
};

/// A solved table, from which any step of filling it can be computed.
class Table {
public:
    virtual ~Table() = default;

    virtual Count rowCount() const = 0;
    virtual Row row(Count index) const = 0;
    /// Whether a column means the same in every row.
    virtual bool isGrid() const = 0;
    virtual Entry entry(Cell cell) const = 0;

    virtual Count cellCount() const = 0;
    virtual Cell cellAt(Count order) const = 0;
    /// The step that writes the cell. A Win, Loss or Mex follows one Try for each option tried.
    virtual Step conclusion(Cell cell) const = 0;
    /// Worked examples to show before the first cell.
    virtual std::vector<Step> examples() const { return {}; }

    bool contains(Cell cell) const {
        return cell.row < rowCount() && cell.column >= row(cell.row).firstColumn &&
               cell.column <= row(cell.row).lastColumn;
    }
};

inline bool Step::shows(const Entry& entry) const {
    const Count current = table->entry(cell).order;
    return kind == StepKind::Example || entry.order < current ||
           (entry.order == current && kind != StepKind::Try);
}

} // namespace lastmove
