#pragma once

class QPainter;

namespace lastmove {

class Plot;
struct ChartData;
struct Colours;

/// A chart of several lines. Each has its own dashes and is named at its end, so needs no colour.
void drawLineSet(QPainter& painter, const ChartData& data, const Plot& plot,
                 const Colours& colours);

} // namespace lastmove
