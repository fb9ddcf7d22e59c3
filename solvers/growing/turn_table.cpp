#include "solvers/growing/turn_table.h"

#include "solvers/core/arithmetic.h"
#include "solvers/growing/formula.h"
#include "solvers/trace/outcome_table.h"

#include <algorithm>

namespace lastmove::growing {
namespace {

constexpr Count exampleChips = 3;
constexpr Count exampleTurn = 2;

Count triangle(Count side) {
    return side * (side + 1) / 2;
}

} // namespace

TurnTable::TurnTable(Rules rules, Count chips, Count turn, Use use)
    : rules_(std::move(rules)), chips_(chips), turn_(turn), use_(use) {
    if (use == Use::Solving) {
        example_ = std::make_unique<TurnTable>(rules_, exampleChips, exampleTurn, Use::Example);
    }
}

Row TurnTable::row(Count index) const {
    const Count mostChips = use_ == Use::Example ? chips_ : chips_ - index;
    return {RowKind::OutcomesOnTurn, 0, mostChips, turn_ + index};
}

Entry TurnTable::entry(Cell cell) const {
    const bool wins = standingOf(cell.column, turn_ + cell.row).wins();
    return {cell.column, wins ? 1U : 0U, winIf(wins), triangle(chips_ - cell.row) + cell.column,
            use_ == Use::Example || isReachable(cell)};
}

// The turns played so far took anything from one chip each up to the sum of their limits.
bool TurnTable::isReachable(Cell cell) const {
    const Count firstLimit = std::min(turn_, chips_ + 1);
    return chips_ - cell.column <= cell.row * (firstLimit - 1) + triangle(cell.row);
}

Cell TurnTable::cellAt(Count order) const {
    const Count rowsFilled = (isqrt(8 * order + 1) - 1) / 2;
    return {order - triangle(rowsFilled), chips_ - rowsFilled};
}

Step TurnTable::conclusion(Cell cell) const {
    return concludeOutcome(*this, rules_, cell, cell.row + 1);
}

std::vector<Step> TurnTable::examples() const {
    std::vector<Step> steps;
    for (const Count exampleRow : {0U, 1U}) {
        steps.push_back(example_->conclusion({exampleChips, exampleRow}));
        steps.back().kind = StepKind::Example;
    }
    return steps;
}

} // namespace lastmove::growing
