#pragma once

#include "solvers/core/verdict.h"

namespace lastmove::squares {

struct WinTable {
    /// By metres: whether the player about to move wins.
    std::vector<bool> win;
    Count work = 0;
};

WinTable dp(Count metres, const Control& control);
WinTable sieve(Count metres, const Control& control);

/// Adds the values that are missing up to `metres`, and returns the look-ups made.
Count extendGrundy(GrundyValues& grundy, Count metres, const Control& control);

class Recursion {
public:
    Recursion(Count metres, bool useMemo, const Control& control);

    bool wins(Count metres);
    Count calls() const { return calls_; }

private:
    enum class Known : std::uint8_t { Nothing, Win, Loss };

    std::vector<Known> memo_;
    bool useMemo_;
    const Control& control_;
    Count calls_ = 0;
};

} // namespace lastmove::squares
