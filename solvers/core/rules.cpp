#include "solvers/core/rules.h"

#include "solvers/core/arithmetic.h"
#include "solvers/core/invariant.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace lastmove {

namespace {

std::vector<Move> movesOnHeaps(const HeapRules& rules, const Position& position, std::size_t most) {
    std::vector<Move> result;
    for (std::size_t heap = 0; heap < position.heaps.size() && result.size() < most; ++heap) {
        const Count count = rules.moveCount(position.heaps[heap], position.turn);
        for (Count index = 0; index < count && result.size() < most; ++index) {
            result.push_back(rules.moveOn(position, heap, index));
        }
    }
    return result;
}

// By halving, as a heap's moves are in order and there can be 10¹⁸ of them.
std::optional<Count> indexOnHeap(const HeapRules& rules, const Position& position, Move move) {
    if (move.heap >= position.heaps.size()) {
        return std::nullopt;
    }
    const Count heap = position.heaps[std::exchange(move.heap, 0)];
    std::ranges::sort(move.leaves);
    const Count count = rules.moveCount(heap, position.turn);
    const Count earlier = largestWhere(count, [&](Count moves) {
        const Move last = rules.moveAt(heap, moves - 1);
        return std::tie(last.take, last.leaves) < std::tie(move.take, move.leaves);
    });
    return earlier < count && rules.moveAt(heap, earlier) == move ? std::optional(earlier)
                                                                  : std::nullopt;
}

} // namespace

Move HeapRules::moveOn(const Position& position, std::size_t heap, Count index) const {
    Move move = moveAt(position.heaps[heap], index);
    move.heap = heap;
    return move;
}

Rules::Rules(HeapRules ofHeaps)
    : moves(std::bind_front(movesOnHeaps, ofHeaps)), heaps(std::move(ofHeaps)) {}

Count Rules::movesIn(const Position& position) const {
    if (!heaps) {
        return moves(position, std::numeric_limits<std::size_t>::max()).size();
    }
    Count count = 0;
    for (const Count heap : position.heaps) {
        count = cappedSum(count, heaps->moveCount(heap, position.turn));
    }
    return count;
}

std::optional<Count> Rules::indexOf(const Position& position, Move move) const {
    if (heaps) {
        return indexOnHeap(*heaps, position, std::move(move));
    }
    Count index = 0;
    const bool found = anyMove(position, [&](const Move& each) {
        index += each.heap == move.heap ? 1 : 0;
        return each == move;
    });
    return found ? std::optional(index - 1) : std::nullopt;
}

Position Rules::after(Position position, const Move& move) const {
    if (heaps) {
        return lastmove::after(std::move(position), move);
    }
    ensure(move.heap < position.heaps.size() / width, "a move is on one of the position's parts");
    const auto part = position.heaps.begin() + static_cast<std::ptrdiff_t>(move.heap * width);
    const auto gap = position.heaps.erase(part, part + static_cast<std::ptrdiff_t>(width));
    position.heaps.insert(gap, move.leaves.begin(), move.leaves.end());
    ++position.turn;
    return position;
}

bool Rules::isSum(const Position& position) const {
    return heaps ? lastmove::isSum(position) : position.heaps.size() > width;
}

std::vector<Position> Rules::partsOf(const Position& position) const {
    std::vector<Position> parts;
    for (std::size_t index = 0; index < position.heaps.size(); ++index) {
        if (index % width == 0) {
            parts.push_back({{}, position.turn});
        }
        parts.back().heaps.push_back(position.heaps[index]);
    }
    return parts;
}

Position Rules::sorted(const Position& position) const {
    std::vector<Position> parts = partsOf(position);
    std::ranges::sort(parts, {}, &Position::heaps);
    Position whole{{}, position.turn};
    for (const Position& part : parts) {
        whole.heaps.insert(whole.heaps.end(), part.heaps.begin(), part.heaps.end());
    }
    return whole;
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
