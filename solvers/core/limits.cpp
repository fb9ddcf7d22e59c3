#include "solvers/core/limits.h"

#include "solvers/core/rules.h"

#include <algorithm>

namespace lastmove {

std::optional<Refusal> Limits::refusal(const Position& position) const {
    using enum Refusal::Cause;
    if (position.heaps.empty()) {
        return Refusal{NoHeaps};
    }
    if (position.heaps.size() > mostHeaps) {
        return Refusal{TooManyHeaps, position.heaps.size(), mostHeaps, mostHeaps};
    }
    if (position.turn < 1 || position.turn > lastTurn) {
        return Refusal{TurnOutOfRange, position.turn, lastTurn};
    }
    const bool sum = isSum(position);
    Count length = 0;
    for (std::size_t index = 0; index < position.heaps.size(); ++index) {
        const Count heap = position.heaps[index];
        if (heap < smallestHeap) {
            return Refusal{HeapTooSmall, heap, smallestHeap, index};
        }
        if (sum && heap > largestHeapInSum) {
            return Refusal{HeapTooLargeForSum, heap, largestHeapInSum, index};
        }
        if (heap > largestHeap) {
            return Refusal{HeapTooLarge, heap, largestHeap, index};
        }
        length += std::min(heap - smallestHeap, unlimited - length);
    }
    if (length > longestGame) {
        return Refusal{GameTooLong, length, longestGame};
    }
    return std::nullopt;
}

} // namespace lastmove
