#include "solvers/check/line_of_play.h"

#include "solvers/check/positions.h"

#include <algorithm>

namespace lastmove::check {
namespace {

/// The legal moves that take an amount, from any heap and leaving any pieces.
std::vector<Move> movesTaking(const Game& game, const Position& from, Count take) {
    constexpr Count mostSplitsTried = 100'000;
    std::vector<Move> moves;
    for (std::size_t heap = 0; heap < from.heaps.size(); ++heap) {
        if (take > from.heaps[heap]) {
            continue;
        }
        Move move = taking(take, from.heaps[heap]);
        move.heap = heap;
        if (game.rules.indexOf(from, move)) {
            moves.push_back(move);
        }
        // Moves come in order of what they take, so the splits of this amount stand together.
        const Count count = game.rules.heaps->moveCount(from.heaps[heap], from.turn);
        for (Count index = 0; index < std::min(count, mostSplitsTried); ++index) {
            move = game.rules.heaps->moveOn(from, heap, index);
            if (move.take > take) {
                break;
            }
            if (move.take == take && move.leaves.size() > 1) {
                moves.push_back(move);
            }
        }
    }
    return moves;
}

} // namespace

Position positionAfter(const MoveClaim& claim) {
    Position to{claim.left, claim.from.turn + 1};
    if (to.heaps.empty()) {
        to.heaps = claim.from.heaps;
        Count& largest = *std::ranges::max_element(to.heaps);
        if (claim.take <= largest) {
            largest -= claim.take.value_or(0);
        }
    }
    return to;
}

MarkedMove markMove(const Game& game, const MoveClaim& claim, const Control& control) {
    control.throwIfStopped();
    MarkedMove marked{claim.from, positionAfter(claim), MoveMark::Illegal,
                      game.solver->outcome(claim.from, control), claim.take.value_or(0)};
    std::vector<Move> moves;
    if (claim.left.empty()) {
        moves = movesTaking(game, claim.from, marked.take);
    } else if (const std::optional<Move> move = moveBetween(game, claim.from, marked.to);
               move && move->take == claim.take.value_or(move->take)) {
        moves = {*move};
    }
    for (const Move& move : moves) {
        marked.take = move.take;
        if (claim.left.empty()) {
            marked.to = after(claim.from, move);
        }
        const bool hadNoBetter = marked.before == Outcome::Loss && !claim.claimsWin;
        if (hadNoBetter || game.solver->outcome(marked.to, control) == Outcome::Loss) {
            marked.mark = MoveMark::Ok;
            break;
        }
        marked.mark = MoveMark::Blunder;
    }
    return marked;
}

} // namespace lastmove::check
