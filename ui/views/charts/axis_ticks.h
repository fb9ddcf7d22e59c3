#pragma once

#include "ui/model/games/charts/chart_data.h"

namespace lastmove::charts {

/// An axis as it is drawn: its ends, after any logarithm.
struct Extent {
    double low = 0;
    double high = 1;
};

struct Tick {
    double at = 0;
    QString label;
};

/// A value's place on the axis.
double along(const Axis& axis, double value);

/// Whole, round ticks that fit `length` pixels, where a label needs `room(label)` of them.
std::vector<Tick> ticksFor(const Axis& axis, Extent extent, double length,
                           const std::function<double(const QString&)>& room);

} // namespace lastmove::charts
