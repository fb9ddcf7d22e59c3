// Fills the table from the last possible turn back to the first: c chips win on turn t when some
// take leaves a loss on turn t + 1. Time O(N³), for three nested loops. Used up to 5,000 chips.

#include "solvers/games/growing/methods.h"

#include <algorithm>
#include <cmath>

namespace lastmove::growing {

Layers dp(Count chips, Count turn, const Control& control) {
    std::vector<std::uint8_t> win;
    std::vector<std::uint8_t> nextWin;
    Count lookUps = 0;
    for (Count t = turn + chips; t >= turn; --t) {
        // Every turn before this one took a chip or more.
        const Count mostChips = chips - (t - turn);
        control.report(
            std::pow(static_cast<double>(mostChips) / static_cast<double>(chips + 1), 2));
        nextWin.swap(win);
        win.assign(mostChips + 1, 0);
        for (Count c = 1; c <= mostChips; ++c) {
            for (Count k = 1; k <= std::min(c, t); ++k) {
                ++lookUps;
                if (nextWin[c - k] == 0) {
                    win[c] = 1;
                    break;
                }
            }
        }
    }
    return {std::move(win), std::move(nextWin), lookUps};
}

} // namespace lastmove::growing
