#pragma once

#include "solvers/steps/table.h"

namespace lastmove::logs {

/// A column for each log: its chops in row 0, and the total so far in row 1.
class ParityTable final : public steps::Table {
public:
    explicit ParityTable(std::vector<Count> logs);

    Count rowCount() const override { return 2; }
    steps::Row row(Count index) const override;
    bool isGrid() const override { return true; }
    steps::Entry entry(steps::Cell cell) const override;
    Count cellCount() const override { return 2 * logs_.size(); }
    steps::Cell cellAt(Count order) const override { return {order / 2, order % 2}; }
    steps::Step conclusion(steps::Cell cell) const override;

private:
    std::vector<Count> logs_;
    std::vector<Count> totals_;
};

} // namespace lastmove::logs
