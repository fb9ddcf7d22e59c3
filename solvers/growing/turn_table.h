#pragma once

#include "solvers/core/rules.h"
#include "solvers/trace/table.h"

#include <memory>

namespace lastmove::growing {

/// The table of dp.cpp: a column for each pile and a row for each turn, filled from the last turn
/// back. It is a triangle, as every turn takes a chip or more.
class TurnTable : public Table {
public:
    enum class Use { Solving, Example };

    TurnTable(Rules rules, Count chips, Count turn, Use use = Use::Solving);

    Count rowCount() const override { return use_ == Use::Example ? 3 : chips_ + 1; }
    Row row(Count index) const override;
    bool isGrid() const override { return true; }
    Entry entry(Cell cell) const override;
    Count cellCount() const override { return (chips_ + 1) * (chips_ + 2) / 2; }
    Cell cellAt(Count order) const override;
    Step conclusion(Cell cell) const override;
    /// Why the state needs the turn: 3 chips lose on turn 2 and win on turn 3.
    std::vector<Step> examples() const override;

private:
    bool isReachable(Cell cell) const;

    Rules rules_;
    Count chips_;
    Count turn_;
    Use use_;
    std::unique_ptr<TurnTable> example_;
};

} // namespace lastmove::growing
