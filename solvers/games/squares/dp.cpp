// Fills the table upwards from 0: a spool wins when some cut leaves a loss.
// Time O(n√n), one bit a position. Used up to 10⁷.

#include "solvers/games/squares/methods.h"

namespace lastmove::squares {

WinTable dp(Count metres, const Control& control) {
    std::vector<bool> win(metres + 1, false);
    Count lookUps = 0;
    for (Count n = 1; n <= metres; ++n) {
        control.tick(n, metres);
        for (Count k = 1; k * k <= n; ++k) {
            ++lookUps;
            if (!win[n - k * k]) {
                win[n] = true;
                break;
            }
        }
    }
    return {std::move(win), lookUps};
}

} // namespace lastmove::squares
