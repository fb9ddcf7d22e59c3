#pragma once

#include "ui/model/practice/exercise_feedback.h"

namespace lastmove {

/// The reason in one sentence.
QString sentenceOn(const Problem& problem, const ExerciseReason& reason);
/// Why a move from the reason's position wins, or why it does not and which one does.
QString sentenceOnMove(const Problem& problem, const ExerciseReason& reason, const Move& chosen);

} // namespace lastmove
