#include "solvers/steps/outcome_table.h"

#include "solvers/core/limits.h"

#include <algorithm>

namespace lastmove::steps {

Step concludeOutcome(const Table& table, const Rules& rules, Cell cell, Count nextRow) {
    Step step{StepKind::NoMove, &table, cell};
    for (Move& move : rules.moves({{cell.column}, table.row(cell.row).turn}, unlimited)) {
        const Cell read{cell.column - move.take, nextRow};
        step.options.push_back({std::move(move), {read}, table.entry(read).value});
    }
    const auto winning = std::ranges::find(step.options, Count{0}, &Option::value);
    if (winning != step.options.end()) {
        step.kind = StepKind::Win;
        step.tried = static_cast<std::size_t>(winning - step.options.begin()) + 1;
    } else if (!step.options.empty()) {
        step.kind = StepKind::Loss;
        step.tried = step.options.size();
    }
    return step;
}

Entry OutcomeTable::entry(Cell cell) const {
    const bool wins = wins_(cell.column);
    return {cell.column, wins ? 1U : 0U, winIf(wins), cell.column};
}

} // namespace lastmove::steps
