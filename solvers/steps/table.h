#pragma once

#include "solvers/core/rules.h"
#include "solvers/steps/step_kind.h"

#include <compare>
#include <optional>

namespace lastmove::steps {

class Table;

struct Cell {
    Count column = 0;
    Count row = 0;

    bool operator==(const Cell&) const = default;
};

/// What the values in a row mean.
enum class RowKind {
    Outcomes,
    OutcomesOnTurn,
    Bands,
    Grundy,
    RunningXor,
    Chops,
    RunningTotal,
    Scores
};

struct Row {
    RowKind kind = RowKind::Outcomes;
    Count firstColumn = 0;
    Count lastColumn = 0;
    Count turn = 1;
    /// Whether some move in the row leaves two heaps.
    bool splits = false;
    /// Where cells stand for runs of sizes, the size that was asked about.
    Count asked = 0;

    /// Whether a column is a heap size, rather than a place in the position's list of heaps.
    bool isBySize() const {
        return kind == RowKind::Outcomes || kind == RowKind::OutcomesOnTurn ||
               kind == RowKind::Grundy || kind == RowKind::Scores;
    }
    bool holdsOutcomes() const {
        return kind == RowKind::Outcomes || kind == RowKind::OutcomesOnTurn ||
               kind == RowKind::Bands;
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
    /// Where the cell stands for a run of sizes, how many follow `heap`.
    Count further = 0;
    /// For the running count: the losses in the row up to and including this cell.
    std::optional<Count> lossesSoFar;
    /// In a row of scores, which leaves `value` unused. A score of 0 has no outcome.
    std::optional<Score> score;
};

/// A move from the cell being filled, or the operands of a running total.
struct Option {
    Move move;
    std::vector<Cell> reads;
    Count value = 0;
    /// In a row of scores: the gain, less the score that the move leaves.
    Score score = 0;
};

struct Step {
    StepKind kind = StepKind::NoMove;
    /// Owned by the trace.
    const Table* table = nullptr;
    Cell cell;
    /// All of the cell's options; the first `tried` have been looked at.
    std::vector<Option> options;
    std::size_t tried = 0;

    /// Whether the cell is filled in at this step.
    bool shows(Cell other) const;
};

/// How the XOR of a sum points at a winning move.
struct XorMove {
    /// The highest power of two in the XOR.
    Count column = 0;
    /// The value that the move leaves of its part: the part's own, XOR the total.
    Count wanted = 0;
    Move move;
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
    /// The last step of the cell, after which it is written.
    virtual Step conclusion(Cell cell) const = 0;
    /// The steps before a conclusion. Unless overridden, they are a Try for each option tried.
    virtual Count leadCount(const Step& conclusion) const {
        return conclusion.kind == StepKind::Fold ? 0 : conclusion.tried;
    }
    virtual Step lead(Step conclusion, Count index) const {
        conclusion.kind = StepKind::Try;
        conclusion.tried = index + 1;
        return conclusion;
    }
    virtual bool isFilled(const Step& step, Cell cell) const {
        const Count order = entry(cell).order;
        const Count current = entry(step.cell).order;
        const bool open = step.kind == StepKind::Ask || step.kind == StepKind::Try ||
                          step.kind == StepKind::CountLosses;
        return order < current || (order == current && !open);
    }
    /// The winning move that the finished table shows, if it shows one.
    virtual std::optional<Move> moveFound(const Position& position) const;

    /// Empty unless the table adds up a sum whose XOR is not 0.
    virtual std::optional<XorMove> xorMove() const { return std::nullopt; }

    /// Whether a cell's column and row are the two numbers of its position.
    virtual bool isPlane() const { return false; }
    /// What a cell is about. In a running XOR, that is the part that it adds.
    virtual Position positionAt(Cell cell) const {
        return {{entry(cell).heap}, row(cell.row).turn};
    }
    /// The cell of a position of one part, in a table by size.
    Cell cellOf(const std::vector<Count>& numbers) const {
        return {numbers.front(), isPlane() ? numbers.back() : 0};
    }

    virtual bool contains(Cell cell) const {
        return cell.row < rowCount() && cell.column >= row(cell.row).firstColumn &&
               cell.column <= row(cell.row).lastColumn;
    }
};

inline bool Step::shows(Cell other) const {
    return table->isFilled(*this, other);
}

} // namespace lastmove::steps
