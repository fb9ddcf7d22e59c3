#pragma once

#include "ui/model/games/charts/chart_data.h"

namespace lastmove::charts {

// For a chart that can zoom. A share is a place along what it shows, from 0 to 1.

/// What it shows once that is `factor` times as long, with the heap at `share` kept in place.
ChartRange zoomedRange(const ChartData& data, double share, double factor);

/// What it shows once that has moved on by a share of its length.
ChartRange pannedRange(const ChartData& data, double share);

} // namespace lastmove::charts
