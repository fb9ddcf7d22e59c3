// A spool's Grundy value is the least whole number missing from the values one cut away.
// Time O(n√n), two bytes a position, as values outgrow one at n = 3,290,726. Used up to 10⁷.

#include "solvers/core/mex.h"
#include "solvers/games/squares/methods.h"

namespace lastmove::squares {

Count extendGrundy(GrundyValues& grundy, Count metres, const Control& control) {
    Count lookUps = 0;
    grundy.reserve(metres + 1);
    for (Count n = grundy.size(); n <= metres; ++n) {
        control.tick(n, metres);
        SeenValues seen;
        for (Count k = 1; k * k <= n; ++k) {
            seen.add(grundy[n - k * k]);
            ++lookUps;
        }
        grundy.push_back(seen.mex());
    }
    return lookUps;
}

} // namespace lastmove::squares
