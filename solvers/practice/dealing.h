#pragma once

#include "solvers/practice/round.h"

namespace lastmove {

/// How many questions of each kind a round of series 2 has.
struct RoundPlan {
    Count whoWins = 0;
    Count winningMoves = 0;
    Count tablesToFill = 0;
    Count wrongCells = 0;
    Count mexes = 0;
};

inline constexpr RoundPlan usualPlan{4, 3, 1, 1, 1};

/// A round of series 2, counted from 0, with its smaller questions first. Each round goes on
/// through the decks from where the one before stopped. Other kinds stand in for those that the
/// game or the level does not have, so the round is as long as the plan.
std::vector<Exercise> dealRound(const Game& game, const ExerciseSeries& series, RoundPlan plan,
                                Count round, const Control& control);

} // namespace lastmove
