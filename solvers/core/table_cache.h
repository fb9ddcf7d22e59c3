#pragma once

#include "solvers/core/control.h"

#include <chrono>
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

    bool holds(Count last) const { return last < snapshot().size; }

    std::shared_ptr<const Table> upTo(Count last, const Control& control) const {
        if (const Snapshot held = snapshot(); last < held.size) {
            return held.table;
        }
        // One thread extends at a time; the others wait for its result, and can still be stopped.
        // The first stride is quick, so the window never has to wait for it behind a long job.
        std::unique_lock extending(extending_, std::defer_lock);
        while (last >= stride_ && !extending.try_lock_for(std::chrono::milliseconds(10))) {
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
