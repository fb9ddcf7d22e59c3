#pragma once

#include "ui/model/games/charts/chart_data.h"
#include "ui/model/games/charts/records.h"

#include <vector>

namespace lastmove::charts {

/// A dot for the Grundy value of each heap from 0.
struct GrundyChart {
    Count last = 0;
    /// Heaps from here on are not solved yet.
    Count solvedEnd = 0;
    std::function<Count(Count heap)> valueAt;
    std::function<ChartText(ChartRange shown, const Records::Record& highest)> text;
    bool drawsRecords = false;
    /// Runs of heaps to mark.
    std::vector<Span> spans;
};

/// It shows `usual`, unless the request has a range of its own.
ChartData grundyChart(const GrundyChart& chart, ChartRange usual, const ChartRequest& request);

} // namespace lastmove::charts
