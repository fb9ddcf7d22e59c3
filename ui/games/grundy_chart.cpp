#include "ui/games/grundy_chart.h"

#include "solvers/core/rules.h"
#include "ui/text/numbers.h"

#include <algorithm>

namespace lastmove {

ChartData grundyChart(Count last, const std::function<Count(Count heap)>& valueAt,
                      const ChartRequest& request) {
    Count highest = 0;
    for (Count heap = 0; heap <= last; ++heap) {
        highest = std::max(highest, valueAt(heap));
    }
    const Count current = largestHeap(request.position);
    return {
        .shape = ChartData::Shape::Dots,
        .x = {.last = real(last)},
        .y = {.last = real(highest)},
        .size = last + 1,
        .mark =
            [=](Count index) {
                return Mark{real(index), real(valueAt(index)), winIf(valueAt(index) != 0)};
            },
        .probe =
            [=](Count index) {
                return Probe{
                    QStringLiteral("g(%1) = %2").arg(number(index), number(valueAt(index))),
                    Position{{index}}};
            },
        .csvHeader = "n,grundy",
        .csvRow = [=](Count index) { return csvLine({index, valueAt(index)}); },
        .current = request.to || isSum(request.position) || current > last ? std::nullopt
                                                                           : std::optional(current),
    };
}

} // namespace lastmove
