#include "solvers/core/rules.h"

#include <algorithm>

namespace lastmove {

std::vector<Move> Rules::moves(const Position& position, std::size_t most) const {
    std::vector<Move> result;
    for (std::size_t heap = 0; heap < position.heaps.size() && result.size() < most; ++heap) {
        const Count count = moveCount(position.heaps[heap], position.turn);
        for (Count index = 0; index < count && result.size() < most; ++index) {
            result.push_back(moveAt(position.heaps[heap], index));
            result.back().heap = heap;
        }
    }
    return result;
}

Move taking(Count take, Count heap) {
    Move move{.take = take};
    if (take < heap) {
        move.leaves = {heap - take};
    }
    return move;
}

Position after(Position position, const Move& move) {
    const auto heap = position.heaps.begin() + static_cast<std::ptrdiff_t>(move.heap);
    if (move.leaves.empty()) {
        *heap = 0;
    } else {
        *heap = move.leaves.front();
        position.heaps.insert(heap + 1, move.leaves.begin() + 1, move.leaves.end());
    }
    ++position.turn;
    return position;
}

Count largestHeap(const Position& position) {
    return std::ranges::max(position.heaps);
}

bool isSum(const Position& position) {
    return std::ranges::count_if(position.heaps, [](Count heap) { return heap > 0; }) > 1;
}

} // namespace lastmove
