#pragma once

#include "ui/views/steps/table_layout.h"

class QPainter;

namespace lastmove {
struct Colours;
}

namespace lastmove::steps {

/// Draws the cells of a step, the arrows to the cells that it reads, and any mex.
void paintTable(QPainter& painter, const Step& step, const TableLayout& layout,
                const Colours& colours);
/// The cells alone, with an outline on those that the step reads. Its own need not be among them.
void paintCells(QPainter& painter, const Step& step, const TableLayout& layout,
                const Colours& colours);

} // namespace lastmove::steps
