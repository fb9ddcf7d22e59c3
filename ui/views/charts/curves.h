#pragma once

class QPainter;

namespace lastmove {
struct Colours;
}

namespace lastmove::charts {

class Plot;
struct ChartData;

/// A chart's curves, each with its own dashes, and their key.
void drawCurves(QPainter& painter, const ChartData& data, const Plot& plot, const Colours& colours);

} // namespace lastmove::charts
