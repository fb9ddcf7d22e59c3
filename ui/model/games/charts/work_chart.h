#pragma once

#include "ui/games/chart_data.h"
#include "ui/games/words.h"

namespace lastmove {

/// How each method's counted work grows with the size of one heap.
ChartKind workChart(const Game& game, const std::shared_ptr<const Words>& words);

} // namespace lastmove
