#pragma once

#include "ui/model/check/cell_marks.h"

class QPainter;
class QRectF;
class QString;
class QWidget;

namespace lastmove {
struct Colours;
}

namespace lastmove::check {

/// Each mark has a shape of its own: a tick, a cross in a solid ring, an arrow in a dashed one.
void drawMark(QPainter& painter, const QRectF& box, CellMark mark, const Colours& colours);

/// A large cell that bears the mark. It holds no answer, so it gives none away.
QWidget* sampleOf(CellMark mark, const QString& name);

} // namespace lastmove::check
