#include "solvers/games/growing/prefix_table.h"

#include "solvers/core/rules.h"
#include "solvers/games/growing/formula.h"

#include <algorithm>

namespace lastmove::growing {

steps::Entry PrefixTable::entry(steps::Cell cell) const {
    steps::Entry result = TurnTable::entry(cell);
    const Count turn = row(cell.row).turn;
    // Band m holds m + 1 losses.
    const Count band = standingOf(cell.column, turn).band;
    result.lossesSoFar =
        band * (band + 1) / 2 + std::min(cell.column - bandStart(band, turn), band) + 1;
    return result;
}

steps::Step PrefixTable::conclusion(steps::Cell cell) const {
    const Count chips = cell.column;
    if (chips == 0) {
        return {steps::StepKind::NoMove, this, cell};
    }
    const Count most = std::min(chips, row(cell.row).turn);
    const steps::Cell top{chips - 1, cell.row + 1};
    steps::Option fewest{taking(1, chips), {top}, *entry(top).lossesSoFar};
    steps::Option largest{taking(most, chips), {{chips - most, top.row}}};
    if (most < chips) {
        largest.reads.push_back({chips - most - 1, top.row});
        largest.value = *entry(largest.reads.back()).lossesSoFar;
    }
    const steps::StepKind kind =
        fewest.value > largest.value ? steps::StepKind::Win : steps::StepKind::Loss;
    return {kind, this, cell, {std::move(fewest), std::move(largest)}};
}

steps::Step PrefixTable::lead(steps::Step conclusion, Count /*index*/) const {
    conclusion.kind = steps::StepKind::CountLosses;
    return conclusion;
}

} // namespace lastmove::growing
