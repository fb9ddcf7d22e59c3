#pragma once

#include "solvers/core/game.h"

namespace lastmove::logs {

/// Log Chopping: chop one log in two; whoever cannot chop loses.
Game game();

std::vector<Mistake> mistakes();

} // namespace lastmove::logs
