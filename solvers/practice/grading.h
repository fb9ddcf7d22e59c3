#pragma once

#include "solvers/practice/exercise.h"

namespace lastmove {

/// An answer to an exercise: the outcome or the value of each blank in order, as in Given::value;
/// or one index into its moves or its cells.
using ExerciseAnswer = std::vector<Count>;

struct ExerciseGrade {
    bool right = false;
    /// What the answer claims about positions, and what the checker makes of that. A move claims
    /// to leave a loss, and a cell that is picked out claims nothing.
    std::vector<check::Given> claims;
    check::Marking marking;
};

/// Whether the answer has the form that the exercise asks for. Only such a one can be graded.
bool fitsExercise(const Exercise& exercise, const ExerciseAnswer& answer);

ExerciseGrade gradeExercise(const Game& game, const Exercise& exercise,
                            const ExerciseAnswer& answer);

/// Those of Exercise::moves that win.
std::vector<Move> winningMovesOf(const Game& game, const Exercise& exercise);

} // namespace lastmove
