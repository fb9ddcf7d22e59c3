#pragma once

class QPainter;

namespace lastmove {
struct Colours;
}

namespace lastmove::charts {

class Plot;
struct ChartData;

/// A map whose cells are large enough to draw one by one, lettered where there is room.
void drawMapCells(QPainter& painter, const ChartData& data, const Plot& plot,
                  const Colours& colours);

} // namespace lastmove::charts
