#pragma once

#include "solvers/core/control.h"

#include <map>

namespace lastmove::growing {

/// The two layers of the table that the answer and its winning moves are read from.
struct Layers {
    /// By chips: 1 where the player about to move wins.
    std::vector<std::uint8_t> thisTurn;
    std::vector<std::uint8_t> nextTurn;
    Count lookUps = 0;
};

Layers dp(Count chips, Count turn, const Control& control);
Layers prefix(Count chips, Count turn, const Control& control);

class Recursion {
public:
    Recursion(bool useMemo, const Control& control) : useMemo_(useMemo), control_(control) {}

    bool wins(Count chips, Count turn);
    Count calls() const { return calls_; }

private:
    std::map<std::pair<Count, Count>, bool> memo_;
    bool useMemo_;
    const Control& control_;
    Count calls_ = 0;
};

} // namespace lastmove::growing
