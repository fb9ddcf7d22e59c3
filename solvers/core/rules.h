#pragma once

#include <lastmove/position.h>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>

namespace lastmove {

/// Points, which may be negative.
using Score = std::int64_t;

/// The capability of a game that is played on heaps: a move takes from one heap or splits it, and
/// an empty heap has no move. The fast solvers, the periods and the boards of heaps build on it.
struct HeapRules {
    /// How many moves a heap offers on a turn. They are counted and not listed, since there can be
    /// 10¹⁸ of them.
    std::function<Count(Count heap, Count turn)> moveCount;
    /// The move with this index, in order of take and leaves.
    std::function<Move(Count heap, Count index)> moveAt;

    /// moveAt() on one of a position's heaps.
    Move moveOn(const Position& position, std::size_t heap, Count index) const;
};

/// A game's rules, and nothing else: the moves from a whole position, each with its gain.
///
/// A position is one or more parts side by side, and `Position::heaps` holds the numbers of each in
/// turn. A move replaces the part `Move::heap` by the parts in `Move::leaves`. In a game without
/// heaps, `Move::take` holds its gain: see gainOf().
struct Rules {
    Rules() = default;
    explicit Rules(HeapRules ofHeaps);

    /// The first `most` moves, part by part.
    std::function<std::vector<Move>(const Position& position, std::size_t most)> moves;
    /// How many numbers make one part.
    std::size_t width = 1;
    /// Whether the higher total of gains wins, and not the last move.
    bool scores = false;
    /// Whether the last move loses, so that a player with no move has won.
    bool misere = false;
    std::optional<HeapRules> heaps;

    /// Calls `found` on each move in order, until it returns true.
    template <typename Found>
    bool anyMove(const Position& position, const Found& found) const {
        if (!heaps) {
            return std::ranges::any_of(moves(position, std::numeric_limits<std::size_t>::max()),
                                       found);
        }
        for (std::size_t heap = 0; heap < position.heaps.size(); ++heap) {
            const Count count = heaps->moveCount(position.heaps[heap], position.turn);
            for (Count index = 0; index < count; ++index) {
                if (found(heaps->moveOn(position, heap, index))) {
                    return true;
                }
            }
        }
        return false;
    }

    /// How many moves the position has, over all its parts.
    Count movesIn(const Position& position) const;
    /// The index of a move among its part's; empty if it is illegal. The heaps that it leaves may
    /// come in any order.
    std::optional<Count> indexOf(const Position& position, Move move) const;
    Position after(Position position, const Move& move) const;
    /// Whether there are several parts in play.
    bool isSum(const Position& position) const;
    /// Each part by itself, on the position's turn.
    std::vector<Position> partsOf(const Position& position) const;
    /// The same game with its parts in rising order.
    Position sorted(const Position& position) const;
};

/// What the mover scores, in a game without heaps.
inline Score gainOf(const Move& move) {
    return static_cast<Score>(move.take);
}

/// Takes some of a heap and leaves the rest in one piece.
Move taking(Count take, Count heap);

/// Rules::after() for a game of heaps. An emptied heap stays as 0, so that the others keep their
/// places.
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

/// Rules::isSum() for a game of heaps: whether two or more are not empty.
bool isSum(const Position& position);

/// The form in which a search remembers a position whose turn does not matter: sorted, and without
/// heaps of the size `spent`, one of which stands for a finished game.
Position searchKey(Position position, Count spent);

struct PositionHash {
    std::size_t operator()(const Position& position) const;
};

} // namespace lastmove
