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

} // namespace lastmove::steps
