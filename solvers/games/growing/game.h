#pragma once

#include "solvers/core/game.h"

namespace lastmove::growing {

/// Growing Game: turn t takes 1 to t chips; whoever takes the last one wins.
Game game();

std::vector<Mistake> mistakes();

} // namespace lastmove::growing
