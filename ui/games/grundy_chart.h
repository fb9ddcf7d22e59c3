#pragma once

#include "ui/games/chart_data.h"

namespace lastmove {

/// A dot for the Grundy value of each heap up to `last`. Its text is left to the caller.
ChartData grundyChart(Count last, const std::function<Count(Count heap)>& valueAt,
                      const ChartRequest& request);

} // namespace lastmove
