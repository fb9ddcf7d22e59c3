#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace lastmove {

/// A number of metres, chips or moves, or a length.
using Count = std::uint64_t;

/// For the player about to move, when both play perfectly.
enum class Outcome { Loss, Win };

struct Position {
    /// One size for each spool, pile or log.
    std::vector<Count> heaps;
    /// Counted from 1 over both players, so the first player moves on odd turns.
    Count turn = 1;

    bool operator==(const Position&) const = default;
};

struct Move {
    /// An index into Position::heaps.
    std::size_t heap = 0;
    /// 0 for a chop, which only splits.
    Count take = 0;
    /// What replaces the heap: smallest first, without empty heaps.
    std::vector<Count> leaves;

    bool operator==(const Move&) const = default;
};

} // namespace lastmove
