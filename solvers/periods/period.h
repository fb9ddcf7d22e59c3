#pragma once

#include "solvers/periods/octal.h"

#include <optional>

namespace lastmove {

/// G(n + period) = G(n) for every heap n from `preperiod` on.
struct Period {
    Count preperiod = 0;
    Count period = 1;

    bool operator==(const Period&) const = default;
};

/// The least period and preperiod, if `values` prove them by Guy and Smith's theorem: where a move
/// takes at most t, and s ≥ 1, G(n + p) = G(n) for s ≤ n < 2s + p + t implies it for all n ≥ s.
std::optional<Period> provedPeriod(const OctalCode& code, const GrundyValues& values);

/// The same for a finite subtraction game. Each value follows from the `largestAmount` before it,
/// so one repeat of a window that long is a proof.
std::optional<Period> provedPeriod(Count largestAmount, const GrundyValues& values);

} // namespace lastmove
