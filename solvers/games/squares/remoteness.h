#pragma once

#include "solvers/core/control.h"

#include <optional>

namespace lastmove::squares {

/// Moves left when the winner hurries and the loser stalls: odd at a win, even at a loss.
using RemotenessValues = std::vector<std::uint16_t>;

RemotenessValues remotenessUpTo(Count metres, const Control& control);

struct SolvedSum {
    Count remoteness = 0;
    /// A move that keeps to it.
    std::optional<Move> best;
};

/// Remoteness does not combine over spools, so this solves every combination of shorter ones.
/// Empty where there are more than 250,000.
std::optional<SolvedSum> solveSum(const std::vector<Count>& spools, const Control& control);

} // namespace lastmove::squares
