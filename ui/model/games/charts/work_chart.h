#pragma once

#include "ui/model/games/charts/chart_data.h"
#include "ui/model/games/words.h"

namespace lastmove {
struct Problem;
}

namespace lastmove::charts {

/// How each method's counted work grows with the size of a heap.
ChartKind workChart(const Problem& problem);

} // namespace lastmove::charts
