#pragma once

class QPainter;

namespace lastmove {

class Plot;
struct ChartData;
struct Colours;

/// A chart's curves, each with its own dashes, and their key.
void drawCurves(QPainter& painter, const ChartData& data, const Plot& plot, const Colours& colours);

} // namespace lastmove
