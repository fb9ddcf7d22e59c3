#include "ui/views/board/token_board.h"

#include "solvers/games/rules/rules_game.h"
#include "solvers/play/match.h"

namespace lastmove {

TokenBoard tokenBoardOf(const Problem& problem, const Position& start, std::span<const Move> moves,
                        const Control& control) {
    // Finding what a move takes costs a pass over all the moves.
    constexpr std::size_t mostWithCoins = 500;
    const Game& game = problem.game;
    const bool hasList = isGivenAList(game);
    game.solver->worth(start, control);
    TokenBoard board{&problem, {start}, totalsAfter(start, moves)};
    for (const Move& move : moves) {
        for (const ItemRun run : hasList ? itemsTakenBy(*game.written, board.position(), move)
                                         : std::vector<ItemRun>()) {
            board.taken.push_back({run, moverOn(board.position().turn)});
        }
        board.course.push_back(game.rules.after(board.position(), move));
    }
    const Worth best = game.solver->worth(board.position(), control);
    for (const Move& move : game.rules.moves(board.position(), unlimited)) {
        control.throwIfStopped();
        const Worth left = game.solver->worth(game.rules.after(board.position(), move), control);
        TokenBoard::Offer offer{move, winIf(left.outcome == Outcome::Loss),
                                left.outcome == Outcome::Loss};
        if (left.score) {
            offer.worth = Worth::ofScore(gainOf(move) - *left.score);
            offer.isBest = offer.worth == best;
        }
        if (hasList && board.offers.size() < mostWithCoins) {
            offer.takes = itemsTakenBy(*game.written, board.position(), move);
        }
        board.offers.push_back(std::move(offer));
    }
    return board;
}

} // namespace lastmove
