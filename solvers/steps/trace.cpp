#include "solvers/steps/trace.h"

#include "solvers/core/invariant.h"

namespace lastmove::steps {
namespace {

// The winning line starts with the move that the table found, as its arrow is still on show.
std::optional<Move> moveFound(const Table& table) {
    const Step last = table.conclusion(table.cellAt(table.cellCount() - 1));
    if (last.kind != StepKind::Win || last.tried == 0) {
        return std::nullopt;
    }
    return last.options[last.tried - 1].move;
}

} // namespace

Trace::Trace(const Game& game, const Walkthrough& walkthrough, Position position,
             const Control& control)
    : Run(walkthrough.method, std::move(position)),
      table_(walkthrough.tabulate(Run::position(), control)),
      examples_(table_->examples()),
      outcome_(table_->entry(table_->cellAt(table_->cellCount() - 1)).outcome.value()),
      line_(lineFrom(game, moveFound(*table_), control)) {}

Cursor Trace::conclusionOf(Count cell) const {
    return {cell, startOf(cell).step + table_->leadCount(table_->conclusion(table_->cellAt(cell)))};
}

Step Trace::step(Cursor cursor) const {
    ensure(cursor.cell < table_->cellCount(), "a step is within its table");
    if (cursor < startOf(cursor.cell)) {
        return examples_[cursor.step];
    }
    const Count index = cursor.step - startOf(cursor.cell).step;
    Step result = table_->conclusion(table_->cellAt(cursor.cell));
    const Count leads = table_->leadCount(result);
    if (index < leads) {
        return table_->lead(std::move(result), index);
    }
    if (index > leads) {
        result.kind = StepKind::Answer;
    }
    return result;
}

Step Trace::posed(Count cell) const {
    Step result = table_->conclusion(table_->cellAt(cell));
    result.kind = StepKind::Ask;
    result.tried = 0;
    return result;
}

} // namespace lastmove::steps
