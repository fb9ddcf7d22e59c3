#pragma once

#include <lastmove/position.h>

#include <functional>
#include <optional>

namespace lastmove {

/// A game's rules, and nothing else: the moves on one heap.
struct Rules {
    /// How many moves a heap offers on a turn. They are counted and not listed, since there can be
    /// 10¹⁸ of them.
    std::function<Count(Count heap, Count turn)> moveCount;
    /// The move with this index, in order of take and leaves.
    std::function<Move(Count heap, Count index)> moveAt;

    /// Whether the last move loses, so that a player with no move has won.
    bool misere = false;

    /// moveAt() on one of a position's heaps.
    Move moveOn(const Position& position, std::size_t heap, Count index) const;

    /// Calls `found` on each move in order, until it returns true.
    template <typename Found>
    bool anyMove(const Position& position, const Found& found) const {
        for (std::size_t heap = 0; heap < position.heaps.size(); ++heap) {
            const Count count = moveCount(position.heaps[heap], position.turn);
            for (Count index = 0; index < count; ++index) {
                if (found(moveOn(position, heap, index))) {
                    return true;
                }
            }
        }
        return false;
    }

    /// The first `most` moves, ordered by heap, take and leaves.
    std::vector<Move> moves(const Position& position, std::size_t most) const;
    /// How many moves the position has, over all its heaps.
    Count movesIn(const Position& position) const;
    /// The index of a move among its heap's, whatever the order of its leaves; empty if illegal.
    std::optional<Count> indexOf(const Position& position, Move move) const;
};

/// Takes some of a heap and leaves the rest in one piece.
Move taking(Count take, Count heap);

/// The position after a move. An emptied heap stays as 0, so that the others keep their places.
Position after(Position position, const Move& move);

/// 0 for the first player, 1 for the second.
inline int moverOn(Count turn) {
    return turn % 2 == 1 ? 0 : 1;
}

inline int winnerOf(const Position& position, Outcome outcome) {
    return moverOn(outcome == Outcome::Win ? position.turn : position.turn + 1);
}

inline Outcome winIf(bool wins) {
    return wins ? Outcome::Win : Outcome::Loss;
}

Count largestHeap(const Position& position);

/// Whether two or more heaps are not empty.
bool isSum(const Position& position);

/// The form in which a search remembers a position whose turn does not matter: sorted, and without
/// heaps of the size `spent`, one of which stands for a finished game.
Position searchKey(Position position, Count spent);

struct PositionHash {
    std::size_t operator()(const Position& position) const;
};

} // namespace lastmove
