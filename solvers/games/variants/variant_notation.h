#pragma once

#include "solvers/games/variants/variant.h"

namespace lastmove {

/// The same moves in the notation of docs/rules.md. A position is a heap, or in a growing game the
/// pile and the turn. Empty for a game that the notation cannot hold, such as the primes.
std::u16string notationOf(const Variant& variant);

} // namespace lastmove
