#include "solvers/games/growing/turn_table.h"

#include "solvers/core/arithmetic.h"
#include "solvers/steps/outcome_table.h"

#include <algorithm>

namespace lastmove::growing {
namespace {

constexpr Count exampleChips = 3;
constexpr Count exampleTurn = 2;

Count triangle(Count side) {
    return side * (side + 1) / 2;
}

} // namespace

TurnTable::TurnTable(Rules rules, Wins wins, Count chips, Count turn, Use use)
    : rules_(std::move(rules)), wins_(std::move(wins)), chips_(chips), turn_(turn), use_(use) {
    for (Count played = 0; played < chips; ++played) {
        mostTaken_.push_back(mostTaken_.back() + rules_.moveCount(chips, turn + played));
    }
    if (use == Use::Solving) {
        example_ =
            std::make_unique<TurnTable>(rules_, wins_, exampleChips, exampleTurn, Use::Example);
    }
}

steps::Row TurnTable::row(Count index) const {
    const Count mostChips = use_ == Use::Example ? chips_ : chips_ - index;
    return {steps::RowKind::OutcomesOnTurn, 0, mostChips, turn_ + index};
}

steps::Entry TurnTable::entry(steps::Cell cell) const {
    const bool wins = wins_(cell.column, turn_ + cell.row);
    return {cell.column, wins ? 1U : 0U, winIf(wins), triangle(chips_ - cell.row) + cell.column,
            use_ == Use::Example || chips_ - cell.column <= mostTaken_[cell.row]};
}

steps::Cell TurnTable::cellAt(Count order) const {
    const Count rowsFilled = (isqrt(8 * order + 1) - 1) / 2;
    return {order - triangle(rowsFilled), chips_ - rowsFilled};
}

steps::Step TurnTable::conclusion(steps::Cell cell) const {
    return concludeOutcome(*this, rules_, cell, cell.row + 1);
}

std::vector<steps::Step> TurnTable::examples() const {
    std::vector<steps::Step> steps;
    for (Count exampleRow = 0; example_ && exampleRow < 2; ++exampleRow) {
        steps.push_back(example_->conclusion({exampleChips, exampleRow}));
        steps.back().kind = steps::StepKind::Example;
    }
    return steps;
}

} // namespace lastmove::growing
