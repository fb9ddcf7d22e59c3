#pragma once

#include "solvers/steps/table.h"

class QPainter;

namespace lastmove {
struct Colours;
}

namespace lastmove::steps {

struct TableLayout;

/// Below a row of bands: the runs in view again, but to scale, with the pile marked on them.
void paintBandRuler(QPainter& painter, const Step& step, const TableLayout& layout,
                    const Colours& colours);

} // namespace lastmove::steps
