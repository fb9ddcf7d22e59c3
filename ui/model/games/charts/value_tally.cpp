#include "ui/model/games/charts/value_tally.h"

#include <algorithm>

namespace lastmove::charts {

ValueTally::ValueTally(std::function<Count(Count)> valueAt, Count size, Count highest)
    : valueAt_(std::move(valueAt)), values_(highest + 1) {
    std::vector<std::uint32_t> counts(values_);
    before_.reserve((size / blockSize + 1) * values_);
    for (Count place = 0; place <= size; ++place) {
        if (place % blockSize == 0) {
            before_.insert(before_.end(), counts.begin(), counts.end());
        }
        if (place < size) {
            ++counts[valueAt_(place)];
        }
    }
}

void ValueTally::add(Count first, Count end, std::span<Count> counts) const {
    const auto addEach = [&](Count from, Count to) {
        for (Count place = from; place < to; ++place) {
            ++counts[valueAt_(place)];
        }
    };
    const Count firstBlock = (first + blockSize - 1) / blockSize;
    const Count endBlock = end / blockSize;
    if (firstBlock >= endBlock) {
        addEach(first, end);
        return;
    }
    addEach(first, firstBlock * blockSize);
    addEach(endBlock * blockSize, end);
    for (Count value = 0; value < std::min<Count>(values_, counts.size()); ++value) {
        counts[value] +=
            before_[endBlock * values_ + value] - before_[firstBlock * values_ + value];
    }
}

} // namespace lastmove::charts
