#pragma once

class QColor;
class QPainter;
class QRectF;

namespace lastmove {

struct Colours;

/// Green or red, since blue and orange stand for a win and a loss.
QColor answerInk(bool right, const Colours& colours);

/// Outlines a box, and puts a tick or a cross on its corner.
void drawAnswerMark(QPainter& painter, const QRectF& box, bool right, const Colours& colours);

} // namespace lastmove
