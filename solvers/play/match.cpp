#include "solvers/play/match.h"

#include "solvers/core/invariant.h"

namespace lastmove {

Position afterMoves(Position start, std::span<const Move> moves, std::size_t count) {
    ensure(count <= moves.size(), "no more moves are played than there are");
    for (const Move& move : moves.first(count)) {
        start = after(std::move(start), move);
    }
    return start;
}

std::size_t legalMoveCount(const Rules& rules, Position start, std::span<const Move> moves) {
    std::size_t count = 0;
    for (; count < moves.size() && rules.indexOf(start, moves[count]); ++count) {
        start = after(std::move(start), moves[count]);
    }
    return count;
}

std::optional<Move> fallibleMove(const Game& game, const Position& position, Random& random,
                                 const Control& control) {
    const Count count = game.rules.movesIn(position);
    if (count == 0 || random.below(3) != 0) {
        return game.solver->perfectMove(position, control);
    }
    Count index = random.below(count);
    std::size_t heap = 0;
    while (index >= game.rules.moveCount(position.heaps[heap], position.turn)) {
        index -= game.rules.moveCount(position.heaps[heap++], position.turn);
    }
    return game.rules.moveOn(position, heap, index);
}

std::optional<std::size_t> Review::losingMove() const {
    for (std::size_t move = leaders.size() - 1; move > 0; --move) {
        if (isBlunder(move - 1)) {
            return move - 1;
        }
    }
    return std::nullopt;
}

Review reviewOf(const Game& game, Position start, std::span<const Move> moves,
                const Control& control) {
    Review review{{winnerOf(start, game.solver->outcome(start, control))}};
    for (const Move& move : moves) {
        control.throwIfStopped();
        start = after(std::move(start), move);
        review.leaders.push_back(winnerOf(start, game.solver->outcome(start, control)));
    }
    return review;
}

} // namespace lastmove
