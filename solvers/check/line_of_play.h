#pragma once

#include "solvers/core/game.h"

namespace lastmove::check {

enum class MoveMark { Ok, Blunder, Illegal };

/// A move as a student gives it: how much it takes, or what it leaves, or both.
struct MoveClaim {
    Position from;
    std::optional<Count> take;
    /// All the heaps afterwards; empty where that is not said.
    std::vector<Count> left;
    /// Whether it is said to win. In a line of play it is only made.
    bool claimsWin = true;
};

struct MarkedMove {
    Position from;
    Position to;
    MoveMark mark = MoveMark::Ok;
    /// For the player who moves.
    Outcome before = Outcome::Loss;
    /// As it was claimed, or else as the legal move takes.
    Count take = 0;
};

/// Where it would lead if it were legal. An amount comes off the largest heap, if it can.
Position positionAfter(const MoveClaim& claim);

/// A blunder is a legal move to a win for the other player, where there was a better one or where
/// it was said to win. An amount alone stands for the best move that takes it.
MarkedMove markMove(const Game& game, const MoveClaim& claim, const Control& control);

} // namespace lastmove::check
