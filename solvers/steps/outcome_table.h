#pragma once

#include "solvers/core/rules.h"
#include "solvers/steps/table.h"

namespace lastmove::steps {

/// The win/loss rule for one cell: try the moves in order, and stop at the first that leaves a
/// loss. The moves leave one heap, whose cell is in `nextRow`.
Step concludeOutcome(const Table& table, const Rules& rules, Cell cell, Count nextRow);

/// Wins and losses of one heap of each size from 0 to `last`.
class OutcomeTable final : public Table {
public:
    OutcomeTable(Rules rules, Count last, std::function<bool(Count heap)> wins)
        : rules_(std::move(rules)), last_(last), wins_(std::move(wins)) {}

    Count rowCount() const override { return 1; }
    Row row(Count /*index*/) const override { return {RowKind::Outcomes, 0, last_}; }
    bool isGrid() const override { return false; }
    Entry entry(Cell cell) const override;
    Count cellCount() const override { return last_ + 1; }
    Cell cellAt(Count order) const override { return {order, 0}; }
    Step conclusion(Cell cell) const override { return concludeOutcome(*this, rules_, cell, 0); }

private:
    Rules rules_;
    Count last_;
    std::function<bool(Count)> wins_;
};

} // namespace lastmove::steps
