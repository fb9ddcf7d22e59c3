#pragma once

#include "ui/model/practice/exercise_feedback.h"

class QPainter;
class QRectF;

namespace lastmove {

struct Colours;

/// Draws all of a reason, as large as fits. No move is ever left out, as a loss rests on them all.
void paintExerciseReason(QPainter& painter, const QRectF& area, const Problem& problem,
                         const ExerciseReason& reason, const Colours& colours);

} // namespace lastmove
