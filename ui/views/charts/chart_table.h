#pragma once

#include "ui/kit/widgets/data_table.h"
#include "ui/model/games/charts/chart_data.h"

namespace lastmove::charts {

/// A row for each mark: where it is on both axes, and what it says.
DataTable tableOf(const std::shared_ptr<const ChartData>& data);

} // namespace lastmove::charts
