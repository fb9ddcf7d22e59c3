#pragma once

#include "solvers/core/control.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <memory>
#include <mutex>

namespace lastmove {

/// A table that is extended on demand and shared between threads as immutable snapshots.
template <typename Table>
class TableCache {
public:
    using Extend = std::function<void(Table& table, Count last, const Control& control)>;

    /// Requests are rounded up to a multiple of `stride`, so that rising ones seldom copy.
    TableCache(Count stride, Extend extend) : stride_(stride), extend_(std::move(extend)) {}

    /// How many cells, from 0, are solved already.
    Count size() const { return snapshot().size; }
    bool holds(Count last) const { return last < size(); }

    std::shared_ptr<const Table> upTo(Count last, const Control& control) const {
        if (const Snapshot held = snapshot(); last < held.size) {
            return held.table;
        }
        // One thread extends at a time; the others wait for its result, and can still be stopped.
        // The first stride is quick, so the window never has to wait for it behind a long job.
        std::unique_lock extending(extending_, std::defer_lock);
        while (last >= stride_ && !holds(last) &&
               !extending.try_lock_for(std::chrono::milliseconds(10))) {
            control.throwIfStopped();
        }
        const Snapshot held = snapshot();
        if (last < held.size) {
            return held.table;
        }
        const Count size = (last / stride_ + 1) * stride_;
        auto table = std::make_shared<Table>(*held.table);
        extend_(*table, size - 1, control);
        const std::scoped_lock lock(holding_);
        if (size > held_.size) {
            held_ = {table, size};
        }
        return table;
    }

    /// The same in steps of a fraction of a second, which others can draw, and which outlast a
    /// stop. For the progress, the work to reach n is taken to grow as n to the power `growth`.
    std::shared_ptr<const Table> inSteps(Count last, double growth, const Control& control) const {
        using Clock = std::chrono::steady_clock;
        const Count first = size();
        const auto workTo = [&](Count cell) {
            return std::pow(static_cast<double>(cell), growth) -
                   std::pow(static_cast<double>(first), growth);
        };
        Count step = std::max(8 * stride_, first / 16);
        for (Count from = first; from <= last; from = size()) {
            const Count end = std::min(last + 1, from + step);
            const auto report = [&](double share) {
                control.progress(std::lerp(workTo(from), workTo(end), share) / workTo(last + 1));
            };
            const auto began = Clock::now();
            upTo(end - 1,
                 {control.stop, control.progress ? report : std::function<void(double)>()});
            if (control.progress) {
                report(1);
            }
            step *= Clock::now() - began < std::chrono::milliseconds(150) ? 3U : 1U;
        }
        return snapshot().table;
    }

private:
    struct Snapshot {
        std::shared_ptr<const Table> table = std::make_shared<const Table>();
        Count size = 0;
    };

    Snapshot snapshot() const {
        const std::scoped_lock lock(holding_);
        return held_;
    }

    Count stride_;
    Extend extend_;
    mutable std::mutex holding_;
    mutable std::timed_mutex extending_;
    mutable Snapshot held_;
};

} // namespace lastmove
