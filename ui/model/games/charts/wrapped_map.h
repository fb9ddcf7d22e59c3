#pragma once

#include "ui/model/games/charts/chart_data.h"

namespace lastmove {
class Words;
}

namespace lastmove::charts {

/// The outcomes of one heap of each size, in rows.
struct WrappedMap {
    std::shared_ptr<const Words> words;
    Count width = 1;
    ChartRange whole;
    /// Heaps from here on are not solved yet.
    Count solvedEnd = 0;
    std::function<bool(Count heap)> wins;
    /// Only where losses are rare.
    std::function<std::span<const std::uint32_t>(ChartRange)> losses;
    std::function<ChartText(ChartRange)> text;
};

/// It shows `usual`, unless the request has a range of its own.
ChartData wrappedMap(const WrappedMap& map, ChartRange usual, const ChartRequest& request);

} // namespace lastmove::charts
