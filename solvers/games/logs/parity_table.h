#pragma once

#include "solvers/trace/table.h"

namespace lastmove::logs {

/// A column for each log: its chops in row 0, and the total so far in row 1.
class ParityTable final : public Table {
public:
    explicit ParityTable(std::vector<Count> logs);

    Count rowCount() const override { return 2; }
    Row row(Count index) const override;
    bool isGrid() const override { return true; }
    Entry entry(Cell cell) const override;
    Count cellCount() const override { return 2 * logs_.size(); }
    Cell cellAt(Count order) const override { return {order / 2, order % 2}; }
    Step conclusion(Cell cell) const override;

private:
    std::vector<Count> logs_;
    std::vector<Count> totals_;
};

} // namespace lastmove::logs
