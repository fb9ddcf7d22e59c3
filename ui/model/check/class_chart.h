#pragma once

#include "ui/model/check/class_marking.h"
#include "ui/model/games/charts/chart_data.h"

#include <memory>

namespace lastmove::check {

/// How many students missed each position, coloured by who really wins there.
charts::ChartData missedChart(const std::shared_ptr<const ClassReport>& report,
                              const std::shared_ptr<const Words>& words);

} // namespace lastmove::check
