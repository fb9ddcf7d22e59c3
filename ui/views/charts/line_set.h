#pragma once

class QPainter;

namespace lastmove {
struct Colours;
}

namespace lastmove::charts {

class Plot;
struct ChartData;

/// A chart of several lines. Each has its own dashes, which a key names, so needs no colour.
void drawLineSet(QPainter& painter, const ChartData& data, const Plot& plot,
                 const Colours& colours);

} // namespace lastmove::charts
