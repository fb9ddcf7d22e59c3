#pragma once

#include "solvers/games/squares/loss_list.h"
#include "ui/model/games/charts/chart_data.h"

namespace lastmove::squares {

/// The spools that a chart is about, from 0.
struct Explored {
    std::shared_ptr<const LossList> list;
    Count last = 0;
    /// Below `last` while the solver is still at work.
    Count solved = 0;

    std::span<const std::uint32_t> losses() const { return list->upTo(solved); }
    /// Empty where all that is shown is solved.
    std::optional<double> solvedWithin(charts::ChartRange shown) const {
        return solved < shown.last ? std::optional(real(solved) + 0.5) : std::nullopt;
    }
};

charts::ChartData lossCount(const Explored& explored, const charts::ChartRequest& request);
charts::ChartData lossGaps(const Explored& explored, const charts::ChartRequest& request);
charts::ChartData remainders(const Explored& explored, const charts::ChartRequest& request);
charts::ChartData lastDigits(const Explored& explored, const charts::ChartRequest& request);

} // namespace lastmove::squares
