#pragma once

#include "solvers/exercises/grading.h"
#include "ui/games/quiz.h"

namespace lastmove {

/// What is said of an answer, a point to a line. With no answer, the student asked to be shown.
Feedback feedbackOn(const Problem& problem, const Exercise& exercise,
                    const std::optional<ExerciseAnswer>& answer);

} // namespace lastmove
