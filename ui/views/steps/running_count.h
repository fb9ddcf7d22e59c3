#pragma once

#include "solvers/steps/table.h"

class QPainter;

namespace lastmove {
struct Colours;
}

namespace lastmove::steps {

struct TableLayout;

/// Frames the run of cells one move away, and writes the running count of losses above its row,
/// with the two figures that the step subtracts picked out.
void paintRunningCount(QPainter& painter, const Step& step, const TableLayout& layout,
                       const Colours& colours);

} // namespace lastmove::steps
