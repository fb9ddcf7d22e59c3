#pragma once

#include <lastmove/position.h>

#include <chrono>
#include <exception>
#include <functional>
#include <mutex>
#include <stop_token>

namespace lastmove {

/// Unwinds long work once its stop token fires.
struct Cancelled : std::exception {
    const char* what() const noexcept override { return "the work was cancelled"; }
};

/// How long work is watched and stopped.
struct Control {
    std::stop_token stop;
    std::function<void(double)> progress;

    void throwIfStopped() const {
        if (stop.stop_requested()) {
            throw Cancelled();
        }
    }

    void report(double shareDone) const {
        throwIfStopped();
        if (progress) {
            progress(shareDone);
        }
    }

    /// Waits for a lock that another job may hold for seconds, and can be stopped meanwhile.
    std::unique_lock<std::timed_mutex> lock(std::timed_mutex& mutex) const {
        std::unique_lock held(mutex, std::defer_lock);
        while (!held.try_lock_for(std::chrono::milliseconds(10))) {
            throwIfStopped();
        }
        return held;
    }

    /// For loops over a table: reports at every 1,024th cell.
    void tick(Count cell, Count lastCell) const {
        if (cell % 1024 == 1023) {
            report(static_cast<double>(cell) / static_cast<double>(lastCell));
        }
    }
};

} // namespace lastmove
