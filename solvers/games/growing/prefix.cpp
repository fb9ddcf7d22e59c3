// The table of dp.cpp without its inner loop. The piles one move away form a run, so a running
// count of the next turn's losses tells at once whether the run holds one.
// Time O(N²). Used up to 5,000 chips.

#include "solvers/games/growing/methods.h"

#include <algorithm>

namespace lastmove::growing {

Layers prefix(Count chips, Count turn, const Control& control) {
    std::vector<std::uint8_t> win;
    std::vector<std::uint8_t> nextWin;
    std::vector<Count> lossesBelow(chips + 1, 0);
    Count lookUps = 0;
    for (Count t = turn + chips; t >= turn; --t) {
        const Count mostChips = chips - (t - turn);
        control.tick(mostChips, chips);
        nextWin.swap(win);
        win.assign(mostChips + 1, 0);
        for (Count c = 1; c <= mostChips; ++c) {
            lossesBelow[c] = lossesBelow[c - 1] + (nextWin[c - 1] == 0 ? 1 : 0);
            const Count fewestLeft = c - std::min(c, t);
            win[c] = lossesBelow[c] > lossesBelow[fewestLeft] ? 1 : 0;
            ++lookUps;
        }
    }
    return {std::move(win), std::move(nextWin), lookUps};
}

} // namespace lastmove::growing
