#pragma once

#include "ui/answers/class_marking.h"
#include "ui/games/chart_data.h"

#include <memory>

namespace lastmove {

/// How many students missed each position, coloured by who really wins there.
ChartData missedChart(const std::shared_ptr<const ClassReport>& report,
                      const std::shared_ptr<const Words>& words);

} // namespace lastmove
