#pragma once

#include "solvers/core/game.h"

namespace lastmove {

/// A move from a lost position, and how the other player wins after it.
struct Reply {
    Move move;
    /// Empty where the move itself has lost a misère game.
    std::optional<Move> answer;
};

/// The winning reply to each of the first `most` moves of a lost position.
std::vector<Reply> replies(const Game& game, const Position& position, std::size_t most,
                           const Control& control);

struct Line {
    std::vector<Move> moves;
    /// False where the game goes on past the moves listed.
    bool finished = false;
};

/// Up to `most` best moves by both players in turn.
Line bestLine(const Game& game, Position position, std::size_t most, const Control& control);

} // namespace lastmove
