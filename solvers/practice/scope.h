#pragma once

#include "solvers/practice/exercise.h"

namespace lastmove {

/// More moves than this are too many to offer, or to try by hand.
inline constexpr Count mostMovesByHand = 48;

/// The sizes at which a game can be worked by hand at a level, found by looking at its moves.
struct ExerciseScope {
    /// The smallest heap that has a move.
    Count firstMovable = 1;
    Count smallestAlone = 1;
    Count largestAlone = 1;
    Count smallestInSum = 1;
    Count largestInSum = 1;
    Count tableStart = 0;
    Count tableLength = 0;
    /// A move may leave two heaps, so that one heap's outcome does not follow from the others'.
    bool splits = false;
    /// Nearly all lone heaps have the same outcome, as in Nim.
    bool lopsided = false;
};

ExerciseScope scopeOf(const Game& game, ExerciseLevel level, const Control& control);

/// Whether some move from the position leaves two heaps in place of one.
bool canSplit(const Game& game, const Position& position);

/// The level's entry.
inline Count byLevel(ExerciseLevel level, const std::array<Count, exerciseLevelCount>& values) {
    return values.at(static_cast<std::size_t>(level));
}

} // namespace lastmove
