#pragma once

#include "solvers/core/game.h"

namespace lastmove {

/// A fresh game with empty tables; copies of it share them.
std::optional<Game> makeGame(std::string_view id);

} // namespace lastmove
