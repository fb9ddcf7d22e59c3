#pragma once

#include "solvers/squares/loss_list.h"
#include "solvers/trace/table.h"

#include <memory>

namespace lastmove::squares {

/// The table of sieve.cpp. A loss is settled first, and then marks the cells above it, so wins
/// appear ahead of the cell being looked at.
class SieveTable final : public Table {
public:
    SieveTable(Count last, std::shared_ptr<const LossList> losses)
        : last_(last), losses_(std::move(losses)) {}

    Count rowCount() const override { return 1; }
    Row row(Count /*index*/) const override { return {RowKind::Outcomes, 0, last_}; }
    bool isGrid() const override { return false; }
    Entry entry(Cell cell) const override;
    Count cellCount() const override { return last_ + 1; }
    Cell cellAt(Count order) const override { return {order, 0}; }
    Step conclusion(Cell cell) const override;
    Count leadCount(const Step& conclusion) const override;
    Step lead(Step conclusion, Count index) const override;
    bool isFilled(const Step& step, Cell cell) const override;

private:
    /// The k of the longest cut k² that leaves a loss, which is the first loss to mark the win.
    Count firstMarking(Count win) const;

    Count last_;
    std::shared_ptr<const LossList> losses_;
};

} // namespace lastmove::squares
