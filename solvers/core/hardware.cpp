#include "solvers/core/hardware.h"

#include <algorithm>
#include <thread>

namespace lastmove {

Count Hardware::usualThreads() {
    // With more, the part of the sieve that is done in turn would keep them waiting.
    constexpr Count most = 4;
    return std::clamp<Count>(std::thread::hardware_concurrency(), 1, most);
}

void onThreads(Count threads, const Control& control, const ThreadWork& work) {
    std::stop_source stop;
    const std::stop_callback passOn(control.stop, [&] { stop.request_stop(); });
    std::once_flag failedOnce;
    std::exception_ptr failure;
    const auto guarded = [&](bool isCaller) {
        try {
            work(isCaller, stop.get_token());
        } catch (...) {
            std::call_once(failedOnce, [&] { failure = std::current_exception(); });
            // The others may be waiting for this thread's turn to end.
            stop.request_stop();
        }
    };
    std::vector<std::jthread> helpers;
    try {
        while (helpers.size() + 1 < threads) {
            helpers.emplace_back(guarded, false);
        }
    } catch (const std::exception&) { // NOLINT(bugprone-empty-catch)
        // The system has no thread or no memory to spare, so fewer do the work.
    }
    guarded(true);
    helpers.clear();
    if (failure) {
        std::rethrow_exception(failure);
    }
    control.throwIfStopped();
}

// It spins, because the wait is usually shorter than the time to wake a sleeping thread.
bool awaitTurn(const std::atomic<Count>& turn, Count mine, const std::stop_token& stop) {
    while (turn != mine && !stop.stop_requested()) {
        std::this_thread::yield();
    }
    return !stop.stop_requested();
}

} // namespace lastmove
