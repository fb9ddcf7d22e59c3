#include "ui/views/charts/axis_ticks.h"

#include "solvers/core/arithmetic.h"
#include "ui/model/text/numbers.h"

#include <cmath>

namespace lastmove::charts {
namespace {

std::vector<Tick> logTicks(Extent extent, double length,
                           const std::function<double(const QString&)>& room) {
    const double perDecade = length / (extent.high - extent.low);
    const int stride = static_cast<int>(std::ceil(room(raisedTen(9)) / perDecade));
    std::vector<Tick> ticks;
    for (auto exponent = static_cast<int>(std::ceil(extent.low - 1e-9));
         exponent <= extent.high + 1e-9; exponent += std::max(1, stride)) {
        ticks.push_back({static_cast<double>(exponent),
                         exponent < 3 ? number(powerOfTen(exponent)) : raisedTen(exponent)});
    }
    return ticks;
}

Count roundStep(double least) {
    for (Count decade = 1;; decade *= 10) {
        for (const Count factor : {1U, 2U, 5U}) {
            if (real(factor * decade) >= least || decade == powerOfTen(18)) {
                return factor * decade;
            }
        }
    }
}

} // namespace

double along(const Axis& axis, double value) {
    return axis.scale == Axis::Scale::Log ? std::log10(value) : value;
}

std::vector<Tick> ticksFor(const Axis& axis, Extent extent, double length,
                           const std::function<double(const QString&)>& room) {
    length = std::max(length, 1.0);
    if (axis.scale == Axis::Scale::Log) {
        return logTicks(extent, length, room);
    }
    const auto label = [&](Count tick) { return axis.label ? axis.label(tick) : number(tick); };
    const auto last = static_cast<Count>(axis.last);
    double widest = 0;
    // A number is widest at the end of the axis, but a name could be anywhere.
    const Count others = std::min<Count>(last, axis.labelEach ? 60 : 1);
    for (Count tick = last - others; tick <= last; ++tick) {
        widest = std::max(widest, room(label(tick)));
    }
    const double span = extent.high - extent.low;
    const Count step = roundStep(std::max(widest * span / length, axis.labelEach ? 0 : span / 9));
    std::vector<Tick> ticks;
    const auto first = static_cast<Count>(axis.first);
    const Count pastTick = (axis.origin + first) % step;
    for (Count tick = first + (step - pastTick) % step; tick <= last; tick += step) {
        ticks.push_back({real(tick), label(tick)});
    }
    return ticks;
}

} // namespace lastmove::charts
