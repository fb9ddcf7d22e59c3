#pragma once

#include "solvers/practice/grading.h"
#include "ui/model/games/steps/quiz.h"

namespace lastmove {

/// What is said of an answer, a point to a line. With no answer, the student asked to be shown.
steps::Feedback feedbackOn(const Problem& problem, const Exercise& exercise,
                           const std::optional<ExerciseAnswer>& answer);

} // namespace lastmove
