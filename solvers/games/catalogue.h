#pragma once

#include "solvers/core/game.h"

namespace lastmove {

/// The games that the library offers, each with empty tables. Copies of a game share its tables.
std::vector<Game> makeGames();

} // namespace lastmove
