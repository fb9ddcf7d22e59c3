// A chop leaves two separate logs, so it leads to the XOR of their values.
// Time O(longest²). Used up to a length of 10,000.

#include "solvers/core/mex.h"
#include "solvers/games/logs/methods.h"

namespace lastmove::logs {

GrundyResult grundyUpTo(Count longest, const Control& control) {
    GrundyValues grundy(longest + 1, 0);
    Count lookUps = 0;
    for (Count length = 2; length <= longest; ++length) {
        control.tick(length, longest);
        SeenValues seen;
        for (Count piece = 1; piece <= length / 2; ++piece) {
            seen.add(static_cast<std::uint16_t>(grundy[piece] ^ grundy[length - piece]));
            lookUps += 2;
        }
        grundy[length] = seen.mex();
    }
    return {std::move(grundy), lookUps};
}

} // namespace lastmove::logs
