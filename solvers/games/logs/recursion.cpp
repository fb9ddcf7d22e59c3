// Searches over whole sets of logs, knowing nothing of parity or XOR.
// Exponential time: used up to 40 chops with the memo, and up to 14 without.

#include "solvers/games/logs/methods.h"

#include <algorithm>

namespace lastmove::logs {

bool Recursion::wins(std::vector<Count> logs) {
    ++calls_;
    control_.throwIfStopped();
    // Neither the order of the logs nor those of length 1 change the game.
    std::erase(logs, Count{1});
    std::ranges::sort(logs);
    if (const auto known = memo_.find(logs); known != memo_.end()) {
        return known->second;
    }
    const bool win = hasWinningChop(logs);
    if (useMemo_) {
        memo_[logs] = win;
    }
    return win;
}

bool Recursion::hasWinningChop(const std::vector<Count>& logs) {
    for (std::size_t log = 0; log < logs.size(); ++log) {
        for (Count piece = 1; piece <= logs[log] / 2; ++piece) {
            std::vector<Count> chopped = logs;
            chopped[log] -= piece;
            chopped.push_back(piece);
            if (!wins(std::move(chopped))) {
                return true;
            }
        }
    }
    return false;
}

} // namespace lastmove::logs
