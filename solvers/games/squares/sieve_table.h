#pragma once

#include "solvers/games/squares/loss_list.h"
#include "solvers/steps/table.h"

#include <memory>

namespace lastmove::squares {

/// The table of sieve.cpp. A loss is settled first, and then marks the cells above it, so wins
/// appear ahead of the cell being looked at.
class SieveTable final : public steps::Table {
public:
    SieveTable(Count last, std::shared_ptr<const LossList> losses)
        : last_(last), losses_(std::move(losses)) {}

    Count rowCount() const override { return 1; }
    steps::Row row(Count /*index*/) const override { return {steps::RowKind::Outcomes, 0, last_}; }
    bool isGrid() const override { return false; }
    steps::Entry entry(steps::Cell cell) const override;
    Count cellCount() const override { return last_ + 1; }
    steps::Cell cellAt(Count order) const override { return {order, 0}; }
    steps::Step conclusion(steps::Cell cell) const override;
    Count leadCount(const steps::Step& conclusion) const override;
    steps::Step lead(steps::Step conclusion, Count index) const override;
    bool isFilled(const steps::Step& step, steps::Cell cell) const override;

private:
    /// The k of the longest cut k² that leaves a loss, which is the first loss to mark the win.
    Count firstMarking(Count win) const;

    Count last_;
    std::shared_ptr<const LossList> losses_;
};

} // namespace lastmove::squares
