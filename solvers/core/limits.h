#pragma once

#include <lastmove/solve.h>

#include <limits>

namespace lastmove {

inline constexpr Count unlimited = std::numeric_limits<Count>::max();

/// The positions that a game, a method or a contest takes.
struct Limits {
    Count smallestHeap = 0;
    Count largestHeap = unlimited;
    /// Applies once two or more heaps are not empty.
    Count largestHeapInSum = unlimited;
    Count mostHeaps = unlimited;
    /// Bounds the sum of (heap − smallestHeap), which no game outlasts.
    Count longestGame = unlimited;
    Count lastTurn = unlimited;

    std::optional<Refusal> refusal(const Position& position) const;
};

} // namespace lastmove
