#pragma once

#include "solvers/core/game.h"
#include "solvers/games/variants/variant.h"

namespace lastmove {

/// With its solver, methods and limits. Its id is left for the caller to fill in.
Game gameOf(const Variant& variant);

} // namespace lastmove
