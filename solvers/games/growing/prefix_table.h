#pragma once

#include "solvers/games/growing/turn_table.h"

namespace lastmove::growing {

/// The table of prefix.cpp. A cell's two options are the ends of the run of piles one move away,
/// smallest take first, and it reads the running count at the top of the run and just below it.
class PrefixTable final : public TurnTable {
public:
    using TurnTable::TurnTable;

    steps::Entry entry(steps::Cell cell) const override;
    steps::Step conclusion(steps::Cell cell) const override;
    Count leadCount(const steps::Step& conclusion) const override {
        return conclusion.options.empty() ? 0 : 1;
    }
    steps::Step lead(steps::Step conclusion, Count index) const override;
};

} // namespace lastmove::growing
