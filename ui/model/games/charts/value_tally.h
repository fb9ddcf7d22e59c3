#pragma once

#include <lastmove/position.h>

#include <functional>
#include <span>

namespace lastmove::charts {

/// Counts each small value in any run of a long sequence, without reading the whole run.
class ValueTally {
public:
    ValueTally(std::function<Count(Count)> valueAt, Count size, Count highest);

    /// Adds one to counts[value] for each place from `first` to below `end`.
    void add(Count first, Count end, std::span<Count> counts) const;

private:
    static constexpr Count blockSize = 256;

    std::function<Count(Count)> valueAt_;
    Count values_;
    /// For each block, how often each value comes before it.
    std::vector<std::uint32_t> before_;
};

} // namespace lastmove::charts
