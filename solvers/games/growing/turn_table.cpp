#include "solvers/games/growing/turn_table.h"

#include "solvers/core/arithmetic.h"
#include "solvers/steps/outcome_table.h"

#include <algorithm>

namespace lastmove::growing {
namespace {

Count triangle(Count side) {
    return side * (side + 1) / 2;
}

} // namespace

TurnTable::TurnTable(Rules rules, Wins wins, Count chips, Count turn)
    : rules_(std::move(rules)), wins_(std::move(wins)), chips_(chips), turn_(turn) {
    for (Count played = 0; played < chips; ++played) {
        mostTaken_.push_back(mostTaken_.back() + rules_.heaps->moveCount(chips, turn + played));
    }
}

steps::Row TurnTable::row(Count index) const {
    return {steps::RowKind::OutcomesOnTurn, 0, chips_ - index, turn_ + index};
}

steps::Entry TurnTable::entry(steps::Cell cell) const {
    const bool wins = wins_(cell.column, turn_ + cell.row);
    return {cell.column, wins ? 1U : 0U, winIf(wins), triangle(chips_ - cell.row) + cell.column,
            chips_ - cell.column <= mostTaken_[cell.row]};
}

steps::Cell TurnTable::cellAt(Count order) const {
    const Count rowsFilled = (isqrt(8 * order + 1) - 1) / 2;
    return {order - triangle(rowsFilled), chips_ - rowsFilled};
}

steps::Step TurnTable::conclusion(steps::Cell cell) const {
    return concludeOutcome(*this, rules_, cell, cell.row + 1);
}

} // namespace lastmove::growing
