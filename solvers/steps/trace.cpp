#include "solvers/steps/trace.h"

#include "solvers/core/invariant.h"

namespace lastmove::steps {

Trace::Trace(const Game& game, const Walkthrough& walkthrough, Position position,
             const Control& control)
    : Run(game.rules, walkthrough.method, std::move(position)),
      table_(walkthrough.tabulate(Run::position(), control)),

      line_(lineFrom(game, table_->moveFound(Run::position()), control)) {}

Worth Trace::worth() const {
    const Entry last = table_->entry(table_->cellAt(table_->cellCount() - 1));
    return last.score ? Worth::ofScore(*last.score) : Worth{last.outcome.value()};
}

Cursor Trace::conclusionOf(Count cell) const {
    return {cell, table_->leadCount(table_->conclusion(table_->cellAt(cell)))};
}

Step Trace::step(Cursor cursor) const {
    ensure(cursor.cell < table_->cellCount(), "a step is within its table");
    const Count index = cursor.step;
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
