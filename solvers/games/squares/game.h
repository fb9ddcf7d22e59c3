#pragma once

#include "solvers/core/game.h"
#include "solvers/games/squares/solver.h"

namespace lastmove::squares {

/// Square Cut Cable Duel: cut a square number of metres; whoever faces an empty spool loses.
Game game(const std::shared_ptr<const CachedSolver>& solver = std::make_shared<CachedSolver>());

std::vector<Mistake> mistakes();

} // namespace lastmove::squares
