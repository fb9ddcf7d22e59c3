#pragma once

#include "ui/views/charts/plot.h"

#include <QList>
#include <QPointF>

namespace lastmove::charts {

// Ways to draw more marks than there are pixels. Each takes every mark into account, as showing
// every k-th one would invent periods. The images have a pixel for each bin.

/// A map whose colour is stronger where a larger share of the cells lose.
QImage lossDensity(const ChartData& data, QSize pixels, const Colours& colours);

/// Dots, stronger where more of them fall together.
QImage dotDensity(const ChartData& data, const Plot& plot, const Colours& colours);

/// A line in axis units, reduced to the lowest and highest point in each of `columns` strips.
QList<QPointF> reducedLine(const ChartData& data, int columns);

} // namespace lastmove::charts
