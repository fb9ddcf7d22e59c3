#pragma once

#include <lastmove/position.h>

#include <algorithm>

namespace lastmove::charts {

/// The places at which a sequence first reaches a new height.
class Records {
public:
    struct Record {
        Count heap = 0;
        Count value = 0;
    };

    /// In the order of the heaps.
    void offer(Count heap, Count value) {
        if (value > records_.back().value) {
            records_.push_back({heap, value});
        }
    }

    /// The record that stands at a heap.
    const Record& at(Count heap) const {
        return *std::prev(std::ranges::upper_bound(records_, heap, {}, &Record::heap));
    }

private:
    std::vector<Record> records_{Record()};
};

} // namespace lastmove::charts
