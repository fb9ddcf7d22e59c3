#pragma once

#include "solvers/core/rules.h"
#include "solvers/steps/table.h"

#include <memory>

namespace lastmove::growing {

/// The table of dp.cpp: a column for each pile and a row for each turn, filled from the last turn
/// back. It is a triangle, as every turn takes a chip or more.
class TurnTable : public steps::Table {
public:
    using Wins = std::function<bool(Count chips, Count turn)>;

    TurnTable(Rules rules, Wins wins, Count chips, Count turn);

    Count rowCount() const override { return chips_ + 1; }
    steps::Row row(Count index) const override;
    bool isGrid() const override { return true; }
    steps::Entry entry(steps::Cell cell) const override;
    Count cellCount() const override { return (chips_ + 1) * (chips_ + 2) / 2; }
    steps::Cell cellAt(Count order) const override;
    steps::Step conclusion(steps::Cell cell) const override;

private:
    Rules rules_;
    Wins wins_;
    /// By row: the most chips that the turns before it can have taken.
    std::vector<Count> mostTaken_{0};
    Count chips_;
    Count turn_;
};

} // namespace lastmove::growing
