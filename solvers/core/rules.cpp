#include "solvers/core/rules.h"

#include "solvers/core/arithmetic.h"
#include "solvers/core/invariant.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace lastmove {

Move Rules::moveOn(const Position& position, std::size_t heap, Count index) const {
    Move move = moveAt(position.heaps[heap], index);
    move.heap = heap;
    return move;
}

std::vector<Move> Rules::moves(const Position& position, std::size_t most) const {
    std::vector<Move> result;
    for (std::size_t heap = 0; heap < position.heaps.size() && result.size() < most; ++heap) {
        const Count count = moveCount(position.heaps[heap], position.turn);
        for (Count index = 0; index < count && result.size() < most; ++index) {
            result.push_back(moveOn(position, heap, index));
        }
    }
    return result;
}

Count Rules::movesIn(const Position& position) const {
    Count count = 0;
    for (const Count heap : position.heaps) {
        count = cappedSum(count, moveCount(heap, position.turn));
    }
    return count;
}

// By halving, as a heap's moves are in order and there can be 10¹⁸ of them.
std::optional<Count> Rules::indexOf(const Position& position, Move move) const {
    if (move.heap >= position.heaps.size()) {
        return std::nullopt;
    }
    const Count heap = position.heaps[std::exchange(move.heap, 0)];
    std::ranges::sort(move.leaves);
    const Count count = moveCount(heap, position.turn);
    const Count earlier = largestWhere(count, [&](Count moves) {
        const Move last = moveAt(heap, moves - 1);
        return std::tie(last.take, last.leaves) < std::tie(move.take, move.leaves);
    });
    return earlier < count && moveAt(heap, earlier) == move ? std::optional(earlier) : std::nullopt;
}

Move taking(Count take, Count heap) {
    Move move{.take = take};
    if (take < heap) {
        move.leaves = {heap - take};
    }
    return move;
}

Position after(Position position, const Move& move) {
    ensure(move.heap < position.heaps.size(), "a move is on one of the position's heaps");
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

Position searchKey(Position position, Count spent) {
    std::erase(position.heaps, spent);
    std::ranges::sort(position.heaps);
    if (position.heaps.empty()) {
        position.heaps.push_back(spent);
    }
    return {std::move(position.heaps)};
}

std::size_t PositionHash::operator()(const Position& position) const {
    Count hash = position.turn;
    for (const Count heap : position.heaps) {
        hash = hash * 1'000'003 + heap;
    }
    return static_cast<std::size_t>(hash);
}

} // namespace lastmove
