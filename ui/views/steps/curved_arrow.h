#pragma once

class QColor;
class QPainter;
class QRectF;

namespace lastmove {

/// From the edge of one cell to the edge of another. A long one bows, to show where it ends.
void drawArrowBetween(QPainter& painter, const QRectF& from, const QRectF& to, const QColor& colour,
                      double width);

} // namespace lastmove
