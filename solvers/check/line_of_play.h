#pragma once

#include "solvers/core/game.h"

namespace lastmove {

enum class MoveMark { Ok, Blunder, Illegal };

struct MarkedMove {
    Position from;
    Position to;
    MoveMark mark = MoveMark::Ok;
    /// For the player who moves.
    Outcome before = Outcome::Loss;
};

/// Marks each move between consecutive positions. A blunder is a legal move from a win to a win
/// for the other player.
std::vector<MarkedMove> markLine(const Game& game, const std::vector<Position>& line,
                                 const Control& control);

} // namespace lastmove
