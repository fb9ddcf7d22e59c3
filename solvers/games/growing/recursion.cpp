// Searches over (chips, turn). The memo must be keyed on both: 3 chips lose on turn 2 and win on
// turn 3. Taking the most first, any three turns in a row take at least t chips, so the search
// stays within O(√N) turns, each with O(N) piles and O(√N) takes.
// Time O(N²) with the memo, used up to 5,000 chips; exponential without, used up to 80.

#include "solvers/games/growing/methods.h"

#include <algorithm>

namespace lastmove::growing {

bool Recursion::wins(Count chips, Count turn) {
    ++calls_;
    control_.throwIfStopped();
    if (const auto known = memo_.find({chips, turn}); known != memo_.end()) {
        return known->second;
    }
    // Largest take first, which ends the game soonest and keeps the calls shallow.
    bool win = false;
    for (Count k = std::min(chips, turn); k >= 1 && !win; --k) {
        win = !wins(chips - k, turn + 1);
    }
    if (useMemo_) {
        memo_[{chips, turn}] = win;
    }
    return win;
}

} // namespace lastmove::growing
