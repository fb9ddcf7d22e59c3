#pragma once

#include "solvers/core/control.h"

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

/// Only the calling thread may report progress. `stop` fires when the job is cancelled, and also
/// when another thread has failed.
using ThreadWork = std::function<void(bool isCaller, const std::stop_token& stop)>;

/// Runs `work` on up to that many threads at once, and waits for them all. Then it throws the first
/// exception that any of them threw, or Cancelled if the job was stopped.
void onThreads(Count threads, const Control& control, const ThreadWork& work);

/// Waits until another thread has raised `turn` to `mine`. False if stopped first.
bool awaitTurn(const std::atomic<Count>& turn, Count mine, const std::stop_token& stop);

} // namespace lastmove
