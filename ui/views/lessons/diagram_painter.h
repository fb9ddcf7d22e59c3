#pragma once

#include "ui/model/figures/diagram.h"

class QPainter;

namespace lastmove {

struct Colours;

/// In the middle of the area, as large as fits and suits the text around it.
void paintDiagram(QPainter& painter, const QRectF& area, const course::Diagram& diagram,
                  const Colours& colours);

} // namespace lastmove
