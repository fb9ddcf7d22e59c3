#include "solvers/games/squares/sieve_table.h"

#include "solvers/core/arithmetic.h"
#include "solvers/core/rules.h"

namespace lastmove::squares {

steps::Entry SieveTable::entry(steps::Cell cell) const {
    const bool wins = losses_->wins(cell.column);
    return {cell.column, wins ? 1U : 0U, winIf(wins), cell.column};
}

Count SieveTable::firstMarking(Count win) const {
    Count k = isqrt(win);
    while (losses_->wins(win - k * k)) {
        --k;
    }
    return k;
}

steps::Step SieveTable::conclusion(steps::Cell cell) const {
    const Count n = cell.column;
    if (losses_->wins(n)) {
        const Count k = firstMarking(n);
        return {steps::StepKind::Win, this, cell, {{taking(k * k, n), {{n - k * k, 0}}, 0}}, 1};
    }
    steps::Step step{steps::StepKind::Loss, this, cell};
    for (Count k = 1; n + k * k <= last_; ++k) {
        step.kind = steps::StepKind::Mark;
        step.options.push_back({taking(k * k, n + k * k), {{n + k * k, 0}}, 1});
    }
    step.tried = step.options.size();
    return step;
}

Count SieveTable::leadCount(const steps::Step& conclusion) const {
    return conclusion.kind == steps::StepKind::Mark ? conclusion.tried : 0;
}

steps::Step SieveTable::lead(steps::Step conclusion, Count index) const {
    conclusion.kind = index == 0 ? steps::StepKind::Loss : steps::StepKind::Mark;
    conclusion.tried = index;
    return conclusion;
}

bool SieveTable::isFilled(const steps::Step& step, steps::Cell cell) const {
    const Count current = step.cell.column;
    if (!losses_->wins(cell.column)) {
        return cell.column < current ||
               (cell.column == current && step.kind != steps::StepKind::Ask);
    }
    const Count k = firstMarking(cell.column);
    const Count marker = cell.column - k * k;
    return marker < current || (marker == current && k <= step.tried);
}

} // namespace lastmove::squares
