#pragma once

#include "solvers/practice/exercise.h"

namespace lastmove {

inline constexpr Count largestSeed = 1'000'000'000'000'000'000;

/// Series 1 is that of the first release. Series 2 deals from decks, and so repeats less.
enum class SeriesNumber { One, Two };
inline constexpr std::size_t seriesCount = 2;

/// Names an endless series of questions on a game.
struct ExerciseSeries {
    ExerciseLevel level = ExerciseLevel::Easy;
    Count seed = 1;
    SeriesNumber number = SeriesNumber::One;

    constexpr Count roundLength() const { return number == SeriesNumber::One ? 8 : 10; }

    bool operator==(const ExerciseSeries&) const = default;
};

/// A stretch of the series, counted from 0, which in series 1 is also a version of a worksheet. It
/// is the same on every platform and must stay so in every release. Other kinds of question stand
/// in for those that the game does not have.
std::vector<Exercise> exerciseRound(const Game& game, const ExerciseSeries& series, Count round,
                                    const Control& control);

} // namespace lastmove
