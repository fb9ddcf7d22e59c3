#pragma once

#include "solvers/core/control.h"

#include <optional>

namespace lastmove::squares {

/// Moves left when the winner hurries and the loser stalls: odd at a win, even at a loss.
using RemotenessValues = std::vector<std::uint16_t>;

RemotenessValues remotenessUpTo(Count metres, const Control& control);

/// Remoteness does not combine over spools, so this solves every combination of shorter ones.
/// Empty where there are more than 250,000.
std::optional<Count> remotenessOfSum(const std::vector<Count>& spools, const Control& control);

} // namespace lastmove::squares
