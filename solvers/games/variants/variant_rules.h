#pragma once

#include "solvers/core/rules.h"
#include "solvers/games/variants/variant.h"

namespace lastmove {

Rules rulesOf(const Variant& variant);

/// The ways to take this many from a heap in an octal game.
struct OctalTake {
    OctalTake(const OctalCode& code, Count heap, Count take);

    Count count() const { return splits + (leavesOnePiece ? 1 : 0); }

    /// They come first, from the most uneven.
    Count splits = 0;
    /// Or nothing, where the take is the whole heap.
    bool leavesOnePiece = false;
};

} // namespace lastmove
