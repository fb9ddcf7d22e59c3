#pragma once

#include <lastmove/position.h>

#include <algorithm>

namespace lastmove::charts {

/// The sizes of heap that a chart covers, both ends included.
struct ChartRange {
    Count first = 0;
    Count last = 0;

    Count size() const { return last - first + 1; }
    bool holds(Count heap) const { return heap >= first && heap <= last; }

    /// Moved, widened to `narrowest` or cut down, so that it lies inside `whole`.
    ChartRange within(ChartRange whole, Count narrowest) const {
        const Count span =
            std::min(std::max(last - first, narrowest - 1), whole.last - whole.first);
        const Count start = std::clamp(first, whole.first, whole.last - span);
        return {start, start + span};
    }

    bool operator==(const ChartRange&) const = default;
};

} // namespace lastmove::charts
