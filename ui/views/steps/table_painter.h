#pragma once

#include "ui/explain/table_layout.h"

class QPainter;

namespace lastmove {

struct Colours;

/// Draws the cells of a step, the arrows to the cells that it reads, and any mex.
void paintTable(QPainter& painter, const Step& step, const TableLayout& layout,
                const Colours& colours);

} // namespace lastmove
