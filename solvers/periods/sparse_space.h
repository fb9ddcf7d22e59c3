#pragma once

#include "solvers/core/verdict.h"

#include <bit>
#include <span>

namespace lastmove {

/// Sorts heaps into common and rare by one parity bit of their values, so that two common heaps
/// can XOR to only half of all values. The other half needs a rare heap, and in many games those
/// are few. Any choice of the bit gives exact results; a good one gives them quickly.
struct SparseSpace {
    /// The bits of a value that count towards the parity.
    std::size_t mask = 0;
    /// Whether the lowest bit of the heap's size counts too.
    bool countsSize = false;
    bool commonParity = true;

    bool parity(Count size, std::size_t value) const {
        return (std::popcount(value & mask) % 2 == 1) != (countsSize && size % 2 == 1);
    }

    bool isRare(Count heap, std::size_t value) const { return parity(heap, value) != commonParity; }

    /// Whether two heaps that add up to `total` can XOR to `value` only if one of them is rare.
    bool needsRareHeap(Count total, std::size_t value) const { return parity(total, value); }
};

/// The space with the fewest rare heaps, for a game whose splitting moves take `takes`.
/// `valueBound` is a power of two above every value.
SparseSpace sparsestSpace(const GrundyValues& values, std::size_t valueBound,
                          std::span<const Count> takes);

} // namespace lastmove
