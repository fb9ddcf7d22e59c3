// Searches from n downwards, as the definition of a win reads.
// Time O(n√n) with the memo, used up to 10⁵; exponential without, used up to 150.

#include "solvers/core/arithmetic.h"
#include "solvers/games/squares/methods.h"

namespace lastmove::squares {

Recursion::Recursion(Count metres, bool useMemo, const Control& control)
    : memo_(metres + 1, Known::Nothing), useMemo_(useMemo), control_(control) {}

bool Recursion::wins(Count metres) {
    ++calls_;
    control_.throwIfStopped();
    if (useMemo_ && memo_[metres] != Known::Nothing) {
        return memo_[metres] == Known::Win;
    }
    // Largest cut first: starting with a cut of 1 would nest n calls and overflow the stack.
    bool win = false;
    for (Count k = isqrt(metres); k >= 1 && !win; --k) {
        win = !wins(metres - k * k);
    }
    memo_[metres] = win ? Known::Win : Known::Loss;
    return win;
}

} // namespace lastmove::squares
