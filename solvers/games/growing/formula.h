#pragma once

#include <lastmove/position.h>

namespace lastmove::growing {

/// Where a pile stands among its turn's bands of losses.
struct Standing {
    /// The last band that starts at or below the pile.
    Count band = 0;
    /// Chips above the top of that band; 0 within it.
    Count excess = 0;

    bool wins() const { return excess > 0; }
    Count remoteness() const { return 2 * band + (wins() ? 1 : 0); }
};

/// On turn t, band m runs from m(t + m) to m(t + m + 1) chips.
inline Count bandStart(Count band, Count turn) {
    return band * (turn + band);
}

inline Count bandEnd(Count band, Count turn) {
    return bandStart(band, turn) + band;
}

Standing standingOf(Count chips, Count turn);

struct Takes {
    Count fewest = 1;
    Count most = 0;
};

/// The winning takes, which form one run; it is empty at a loss.
Takes winningTakes(Count chips, Count turn);

} // namespace lastmove::growing
