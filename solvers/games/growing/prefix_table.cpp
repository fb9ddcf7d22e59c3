#include "solvers/growing/prefix_table.h"

#include "solvers/core/rules.h"
#include "solvers/growing/formula.h"

#include <algorithm>

namespace lastmove::growing {

Entry PrefixTable::entry(Cell cell) const {
    Entry result = TurnTable::entry(cell);
    const Count turn = row(cell.row).turn;
    // Band m holds m + 1 losses.
    const Count band = standingOf(cell.column, turn).band;
    result.lossesSoFar =
        band * (band + 1) / 2 + std::min(cell.column - bandStart(band, turn), band) + 1;
    return result;
}

Step PrefixTable::conclusion(Cell cell) const {
    const Count chips = cell.column;
    if (chips == 0) {
        return {StepKind::NoMove, this, cell};
    }
    const Count most = std::min(chips, row(cell.row).turn);
    const Cell top{chips - 1, cell.row + 1};
    Option fewest{taking(1, chips), {top}, *entry(top).lossesSoFar};
    Option largest{taking(most, chips), {{chips - most, top.row}}};
    if (most < chips) {
        largest.reads.push_back({chips - most - 1, top.row});
        largest.value = *entry(largest.reads.back()).lossesSoFar;
    }
    const StepKind kind = fewest.value > largest.value ? StepKind::Win : StepKind::Loss;
    return {kind, this, cell, {std::move(fewest), std::move(largest)}};
}

Step PrefixTable::lead(Step conclusion, Count /*index*/) const {
    conclusion.kind = StepKind::CountLosses;
    return conclusion;
}

} // namespace lastmove::growing
