#pragma once

#include "solvers/core/verdict.h"

#include <array>
#include <span>

namespace lastmove {

/// Grundy values of a subtraction game with many amounts. It hands out one value at a time, from 0
/// up: a heap without a smaller value takes this one, unless it can move to a heap that has it.
/// Those that can are struck out as bits, many to an instruction.
class ValueSieve {
public:
    /// `amounts` are sorted, and not empty.
    ValueSieve(std::span<const Count> amounts, const Control& control);

    /// Appends the values of the next few thousand heaps, up to `last` at most.
    void appendBlock(GrundyValues& values, Count last);

private:
    using Bits = std::vector<std::uint8_t>;

    /// The first heap not struck out, given that all before `from` are; or one past the block.
    Count firstUnstruck(Count from) const;
    void mark(Bits& block, Count heap) const;
    void strikeMovesTo(Count heap);
    void strikeMovesToEarlier(std::span<const Count> heaps);

    Count largest_;
    const Control& control_;
    /// A copy for each place in a byte, so that striking needs no shifts.
    std::array<Bits, 8> shiftedAmounts_;
    /// The heaps of the block that cannot take the current value, from heap 8 × firstByte_.
    Bits struck_;
    Count firstByte_ = 0;
};

} // namespace lastmove
