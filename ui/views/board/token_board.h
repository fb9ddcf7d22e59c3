#pragma once

#include "solvers/games/rules/taken_items.h"
#include "ui/model/games/problem.h"

namespace lastmove {

/// What the board of a game without heaps shows: a token on its numbers, or its list as coins.
struct TokenBoard {
    struct Offer {
        Move move;
        /// What it is worth to the player who makes it.
        Worth worth;
        bool isBest = false;
        std::vector<ItemRun> takes;
    };

    struct Taken {
        ItemRun items;
        /// 0 for the first player.
        int player = 0;
    };

    const Problem* problem = nullptr;
    /// From the start to the position on the board.
    std::vector<Position> course;
    std::array<Score, 2> totals{};
    std::vector<Taken> taken;
    std::vector<Offer> offers;

    std::optional<std::size_t> picked;
    /// The first offer that is in view.
    std::size_t firstOffer = 0;
    bool hasStrip = false;
    bool offersMoves = false;
    bool showsValues = false;

    const Position& position() const { return course.back(); }
    const Rules& rules() const { return problem->game.rules; }
    const GivenRules& given() const { return problem->game.written->given(); }
};

/// The board after some legal moves, with those on offer next. It solves the game, so belongs in a
/// job. The problem must outlive it.
TokenBoard tokenBoardOf(const Problem& problem, const Position& start, std::span<const Move> moves,
                        const Control& control);

} // namespace lastmove
