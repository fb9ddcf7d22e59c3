#pragma once

#include "solvers/core/game.h"
#include "solvers/core/random.h"

#include <span>

namespace lastmove {

/// What a board and a "why" tree can hold. Both copy the position at every move.
inline constexpr Limits drawable{.mostHeaps = 1'000};

/// The position after the first `count` moves, which must be legal.
Position afterMoves(const Rules& rules, Position start, std::span<const Move> moves,
                    std::size_t count);

/// What the first and the second player have gained by these moves, in a scoring game. A total that
/// would overflow stays at the limit.
std::array<Score, 2> totalsAfter(const Position& start, std::span<const Move> moves);

/// One total less the other, within the same limit.
Score leadOf(Score total, Score other);

/// How many of the moves are legal, counting from the first.
std::size_t legalMoveCount(const Rules& rules, Position start, std::span<const Move> moves);

/// Plays perfectly, except that about one move in three is made at random.
std::optional<Move> fallibleMove(const Game& game, const Position& position, Random& random,
                                 const Control& control);

/// A game looked back on.
struct Review {
    /// Stands in `leaders` for a game that best play would draw.
    static constexpr int nobody = 2;

    /// Who could force a win at the start, and after each move: 0 for the first player.
    std::vector<int> leaders;
    /// In a scoring game: how many points each move gave away against the best one.
    std::vector<Count> pointsLost;

    /// Whether the move with this index threw a win or a draw away.
    bool isBlunder(std::size_t move) const { return leaders[move] != leaders[move + 1]; }
    /// The last blunder, after which the loser had no chance.
    std::optional<std::size_t> losingMove() const;
};

Review reviewOf(const Game& game, Position start, std::span<const Move> moves,
                const Control& control);

} // namespace lastmove
