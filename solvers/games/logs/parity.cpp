// Each chop adds one piece, and a log of length a ends as a pieces: it takes a − 1 chops, wherever
// they fall. Time O(n). With 10⁶ logs of 10¹² the sum still fits in 64 bits.

#include "solvers/games/logs/methods.h"

#include <algorithm>

namespace lastmove::logs {

Count chopsLeft(const std::vector<Count>& logs) {
    Count chops = 0;
    for (const Count length : logs) {
        // Outside the contest a heap may be empty.
        chops += std::max<Count>(length, 1) - 1;
    }
    return chops;
}

} // namespace lastmove::logs
