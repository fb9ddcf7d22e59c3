// Turns the recurrence round: each loss marks every spool one cut above it as a win, and a spool
// that nothing has marked is the next loss.
// Time O(losses × √n), one bit a position. Used up to 10⁸.

#include "solvers/games/squares/methods.h"

namespace lastmove::squares {

WinTable sieve(Count metres, const Control& control) {
    std::vector<bool> win(metres + 1, false);
    Count marks = 0;
    for (Count n = 0; n <= metres; ++n) {
        control.tick(n, metres);
        if (win[n]) {
            continue;
        }
        for (Count k = 1; n + k * k <= metres; ++k) {
            win[n + k * k] = true;
            ++marks;
        }
    }
    return {std::move(win), marks};
}

} // namespace lastmove::squares
