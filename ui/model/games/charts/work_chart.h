#pragma once

#include "ui/model/games/charts/chart_data.h"
#include "ui/model/games/words.h"

namespace lastmove::charts {

/// How each method's counted work grows with the size of one heap.
ChartKind workChart(const Game& game, const std::shared_ptr<const Words>& words);

} // namespace lastmove::charts
