#pragma once

#include <lastmove/position.h>

#include <atomic>
#include <functional>
#include <stop_token>

namespace lastmove {

/// How much of the machine a fast solver may use. The result never depends on it.
struct Hardware {
    Count threads = usualThreads();
    bool wideVectors = true;

    static Count usualThreads();
};

/// Runs `work` on up to that many threads at once, and waits for them. It is told whether it is on
/// the calling thread, which alone may report progress. It must not throw.
void onThreads(Count threads, const std::function<void(bool isCaller)>& work);

/// Waits until another thread has raised `turn` to `mine`. False if stopped first.
bool awaitTurn(const std::atomic<Count>& turn, Count mine, const std::stop_token& stop);

} // namespace lastmove
