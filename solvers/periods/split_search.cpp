#include "solvers/periods/split_search.h"

#include <algorithm>

namespace lastmove {

SplitSearch::SplitSearch(const GrundyValues& values, std::size_t valueBound,
                         std::span<const Count> takes, bool allowsEqualParts)
    : values_(values),
      valueBound_(valueBound),
      allowsEqualParts_(allowsEqualParts),
      space_(sparsestSpace(values, valueBound, takes)),
      frequency_(valueBound),
      witnesses_(valueBound) {
    for (Count heap = 1; heap < values.size(); ++heap) {
        noteHeap(heap);
    }
}

void SplitSearch::noteHeap(Count heap) {
    ++frequency_[values_[heap]];
    if (space_.isRare(heap, values_[heap])) {
        rareHeaps_.push_back(static_cast<std::uint32_t>(heap));
    }
}

void SplitSearch::begin(Splits& splits, Count total) const {
    splits.total = total;
    splits.largestSmallPart = allowsEqualParts_ || total == 0 ? total / 2 : (total - 1) / 2;
    splits.scanned = 0;
    splits.seen.assign(valueBound_, 0);
    if (rareHeaps_.size() >= total / 3) {
        scan(splits, splits.largestSmallPart);
        return;
    }
    const std::span values(values_);
    const std::span seen(splits.seen);
    const Count barred = allowsEqualParts_ || total % 2 == 1 ? 0 : total / 2;
    for (const Count part : rareHeaps_) {
        if (part < total && part != barred) {
            seen[values[part] ^ values[total - part]] = 1;
        }
    }
}

void SplitSearch::scan(Splits& splits, Count lastPart) const {
    const std::span values(values_);
    const std::span seen(splits.seen);
    const Count total = splits.total;
    for (Count part = splits.scanned + 1; part <= lastPart; ++part) {
        seen[values[part] ^ values[total - part]] = 1;
    }
    splits.scanned = lastPart;
}

bool SplitSearch::guess(const Splits&, std::size_t) const {
    return false;
}

bool SplitSearch::find(Splits& splits, std::size_t value) {
    if (space_.needsRareHeap(splits.total, value)) {
        return false;
    }
    while (splits.seen[value] == 0 && splits.scanned < splits.largestSmallPart) {
        scan(splits, std::min(splits.scanned + 32, splits.largestSmallPart));
    }
    return splits.seen[value] != 0;
}

} // namespace lastmove
