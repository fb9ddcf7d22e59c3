#include "solvers/core/hardware.h"

#include <algorithm>
#include <system_error>
#include <thread>

namespace lastmove {

Count Hardware::usualThreads() {
    // With more, the part of the sieve that is done in turn would keep them waiting.
    constexpr Count most = 4;
    return std::clamp<Count>(std::thread::hardware_concurrency(), 1, most);
}

void onThreads(Count threads, const std::function<void(bool)>& work) {
    std::vector<std::jthread> helpers;
    try {
        while (helpers.size() + 1 < threads) {
            helpers.emplace_back(work, false);
        }
    } catch (const std::system_error&) { // NOLINT(bugprone-empty-catch)
        // The system has no more to spare, so fewer do the work.
    }
    work(true);
}

// A wait is shorter than it takes to wake a sleeping thread.
bool awaitTurn(const std::atomic<Count>& turn, Count mine, const std::stop_token& stop) {
    while (turn != mine && !stop.stop_requested()) {
        std::this_thread::yield();
    }
    return !stop.stop_requested();
}

} // namespace lastmove
