#pragma once

#include "ui/games/chart_data.h"
#include "ui/widgets/data_table.h"

namespace lastmove {

/// A row for each mark: where it is on both axes, and what it says.
DataTable tableOf(const std::shared_ptr<const ChartData>& data);

} // namespace lastmove
