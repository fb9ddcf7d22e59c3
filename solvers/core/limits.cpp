#include "solvers/core/limits.h"

#include "solvers/core/arithmetic.h"
#include "solvers/core/rules.h"

#include <algorithm>

namespace lastmove {

namespace {

// Equal heaps are interchangeable: c heaps of h lead to C(h + c, c) positions.
double positionsBelow(std::vector<Count> heaps) {
    std::ranges::sort(heaps);
    double positions = 1;
    Count equal = 0;
    for (std::size_t index = 0; index < heaps.size(); ++index) {
        equal = index > 0 && heaps[index] == heaps[index - 1] ? equal + 1 : 1;
        positions *= static_cast<double>(heaps[index] + equal) / static_cast<double>(equal);
    }
    return positions;
}

} // namespace

bool Limits::needsSearch(const Position& position) const {
    return periodicity != nullptr && !periodicity->hasAnswered() &&
           std::ranges::any_of(position.heaps, [&](Count heap) {
               return heap > largestHeap && heap <= largestPeriodic;
           });
}

std::optional<Refusal> Limits::refusal(const Position& position, const Control& control) const {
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
    if (partWidth > 0 && position.heaps.size() % partWidth != 0) {
        return Refusal{PartIncomplete, position.heaps.size(), partWidth, position.heaps.size() - 1};
    }
    const bool sum = partWidth == 0 ? isSum(position) : position.heaps.size() > partWidth;
    Count length = 0;
    for (std::size_t index = 0; index < position.heaps.size(); ++index) {
        const Count heap = position.heaps[index];
        if (heap < smallestHeap) {
            return Refusal{HeapTooSmall, heap, smallestHeap, index};
        }
        if (sum && (heap > largestHeapInSum || (partWidth > 0 && largestHeapInSum == 0))) {
            return Refusal{HeapTooLargeForSum, heap, largestHeapInSum, index};
        }
        if (heap > largestHeap && (heap > largestPeriodic || periodicity == nullptr ||
                                   !periodicity->provesPeriod(control))) {
            return Refusal{HeapTooLarge, heap, largestHeap, index};
        }
        length = cappedSum(length, heap - smallestHeap);
    }
    if (length > longestGame) {
        return Refusal{GameTooLong, length, longestGame};
    }
    if (sum && largestSearch != unlimited &&
        positionsBelow(position.heaps) > static_cast<double>(largestSearch)) {
        return Refusal{SearchTooLarge, unlimited, largestSearch};
    }
    return std::nullopt;
}

} // namespace lastmove
