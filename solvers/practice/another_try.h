#pragma once

#include "solvers/practice/exercise.h"

namespace lastmove {

/// A question of the same kind as the missed one, and of about its size. It keeps clear of those
/// in `seen` as far as the game allows, and is the missed one itself only if there is no other.
Exercise likeExercise(const Game& game, ExerciseLevel level, const Exercise& missed,
                      const std::vector<Exercise>& seen, Count seed, const Control& control);

} // namespace lastmove
