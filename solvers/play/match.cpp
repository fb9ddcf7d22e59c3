#include "solvers/play/match.h"

#include "solvers/core/invariant.h"

#include <utility>

namespace lastmove {

Position afterMoves(const Rules& rules, Position start, std::span<const Move> moves,
                    std::size_t count) {
    ensure(count <= moves.size(), "no more moves are played than there are");
    for (const Move& move : moves.first(count)) {
        start = rules.after(std::move(start), move);
    }
    return start;
}

namespace {

Score boundedSum(Score a, Score b) {
    constexpr Score largest = std::numeric_limits<Score>::max();
    return b >= 0 ? std::min(a, largest - b) + b : std::max(a, -largest - b) + b;
}

} // namespace

std::array<Score, 2> totalsAfter(const Position& start, std::span<const Move> moves) {
    std::array<Score, 2> totals{};
    for (Count turn = start.turn; const Move& move : moves) {
        Score& total = totals.at(static_cast<std::size_t>(moverOn(turn++)));
        total = boundedSum(total, gainOf(move));
    }
    return totals;
}

Score leadOf(Score total, Score other) {
    return boundedSum(total, -other);
}

std::size_t legalMoveCount(const Rules& rules, Position start, std::span<const Move> moves) {
    std::size_t count = 0;
    for (; count < moves.size() && rules.indexOf(start, moves[count]); ++count) {
        start = rules.after(std::move(start), moves[count]);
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
    if (!game.rules.heaps) {
        return game.rules.moves(position, index + 1).back();
    }
    std::size_t heap = 0;
    while (index >= game.rules.heaps->moveCount(position.heaps[heap], position.turn)) {
        index -= game.rules.heaps->moveCount(position.heaps[heap++], position.turn);
    }
    return game.rules.heaps->moveOn(position, heap, index);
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
    Review review;
    // The points in hand of the player about to move, less the other's.
    Score lead = 0;
    const auto noteLeader = [&](const Worth& worth) {
        const Worth inTheEnd = worth.score ? Worth::ofScore(boundedSum(lead, *worth.score)) : worth;
        review.leaders.push_back(inTheEnd.result() ? winnerOf(start, inTheEnd.outcome)
                                                   : Review::nobody);
    };
    Worth worth = game.solver->worth(start, control);
    noteLeader(worth);
    for (const Move& move : moves) {
        control.throwIfStopped();
        start = game.rules.after(std::move(start), move);
        const Worth before = std::exchange(worth, game.solver->worth(start, control));
        if (worth.score) {
            lead = -boundedSum(lead, gainOf(move));
            review.pointsLost.push_back(static_cast<Count>(*before.score) -
                                        static_cast<Count>(gainOf(move) - *worth.score));
        }
        noteLeader(worth);
    }
    return review;
}

} // namespace lastmove
