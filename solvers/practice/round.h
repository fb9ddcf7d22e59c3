#pragma once

#include "solvers/practice/exercise.h"

namespace lastmove {

inline constexpr Count exercisesPerRound = 8;
inline constexpr Count largestSeed = 1'000'000'000'000'000'000;

/// Names an endless series of questions on a game.
struct ExerciseSeries {
    ExerciseLevel level = ExerciseLevel::Easy;
    Count seed = 1;

    bool operator==(const ExerciseSeries&) const = default;
};

/// A stretch of the series, counted from 0, which is also one version of a worksheet. It is the
/// same on every platform and must stay so in every release. "Who wins" stands in for a kind of
/// question that the game does not have.
std::vector<Exercise> exerciseRound(const Game& game, const ExerciseSeries& series, Count round,
                                    const Control& control);

} // namespace lastmove
