#pragma once

#include <lastmove/position.h>

#include <exception>
#include <functional>
#include <stop_token>

namespace lastmove {

/// Unwinds long work once its stop token fires.
struct Cancelled : std::exception {};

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

    /// For loops over a table: reports at every 1,024th cell.
    void tick(Count cell, Count lastCell) const {
        if (cell % 1024 == 1023) {
            report(static_cast<double>(cell) / static_cast<double>(lastCell));
        }
    }
};

} // namespace lastmove
