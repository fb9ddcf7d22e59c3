#include "solvers/core/play.h"

namespace lastmove {

std::vector<Reply> replies(const Game& game, const Position& position, std::size_t most,
                           const Control& control) {
    std::vector<Reply> result;
    for (const Move& move : game.rules.moves(position, most)) {
        control.throwIfStopped();
        result.push_back({move, game.solver->bestMove(game.rules.after(position, move), control)});
    }
    return result;
}

Line bestLine(const Game& game, Position position, std::size_t most, const Control& control) {
    Line line;
    while (const std::optional<Move> move = game.solver->bestMove(position, control)) {
        control.throwIfStopped();
        if (line.moves.size() == most) {
            return line;
        }
        line.moves.push_back(*move);
        position = game.rules.after(std::move(position), *move);
    }
    line.finished = true;
    return line;
}

} // namespace lastmove
