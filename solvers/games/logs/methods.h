#pragma once

#include "solvers/core/verdict.h"

#include <map>

namespace lastmove::logs {

/// How many chops every game from these logs lasts. The mover wins when that is odd.
Count chopsLeft(const std::vector<Count>& logs);

struct GrundyResult {
    /// By length; index 0 is unused.
    GrundyValues grundy;
    Count lookUps = 0;
};

GrundyResult grundyUpTo(Count longest, const Control& control);

class Recursion {
public:
    Recursion(bool useMemo, const Control& control) : useMemo_(useMemo), control_(control) {}

    bool wins(std::vector<Count> logs);
    Count calls() const { return calls_; }

private:
    bool hasWinningChop(const std::vector<Count>& logs);

    std::map<std::vector<Count>, bool> memo_;
    bool useMemo_;
    const Control& control_;
    Count calls_ = 0;
};

} // namespace lastmove::logs
