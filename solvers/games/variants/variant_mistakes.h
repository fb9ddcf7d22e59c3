#pragma once

#include "solvers/core/mistake.h"
#include "solvers/core/rules.h"
#include "solvers/games/variants/variant.h"

namespace lastmove {

/// None for a misère game.
std::vector<Mistake> mistakesOf(const Variant& variant, const Rules& rules);

} // namespace lastmove
