#include "solvers/periods/split_search.h"

#include <algorithm>

namespace lastmove {

SplitSearch::SplitSearch(const GrundyValues& values, std::size_t valueBound,
                         std::span<const Count> takes, bool allowsEqualParts)
    : values_(values),
      valueBound_(valueBound),
      allowsEqualParts_(allowsEqualParts),
      space_(sparsestSpace(values, valueBound, takes)) {
    for (Count heap = 1; heap < values.size(); ++heap) {
        noteHeap(heap);
    }
}

void SplitSearch::noteHeap(Count heap) {
    if (space_.isRare(heap, values_[heap])) {
        rareHeaps_.push_back({static_cast<std::uint32_t>(heap), values_[heap]});
    }
}

void SplitSearch::begin(Splits& splits, Count total) {
    splits.total = total;
    splits.largestSmallPart = allowsEqualParts_ || total == 0 ? total / 2 : (total - 1) / 2;
    splits.scanned = 0;
    splits.seen.assign(valueBound_, 0);
    if (rareHeaps_.size() >= total / 3) {
        // With no sparse space to speak of, the plain loop is quicker.
        scan(splits, splits.largestSmallPart);
        return;
    }
    const std::span values(values_);
    const std::span seen(splits.seen);
    const auto markRareHeaps = [&](Count from, Count end) {
        const auto firstFrom = [&](Count size) {
            return std::ranges::lower_bound(rareHeaps_, size, {}, &Part::size);
        };
        for (const Part part : std::span(firstFrom(from), firstFrom(end))) {
            seen[part.value ^ values[total - part.size]] = 1;
        }
    };
    // As the smaller part, then as the larger: this leaves out equal parts where they are barred.
    markRareHeaps(1, splits.largestSmallPart + 1);
    markRareHeaps(total / 2 + 1, total);
    work_ += rareHeaps_.size();
}

void SplitSearch::scan(Splits& splits, Count lastPart) {
    const std::span values(values_);
    const std::span seen(splits.seen);
    const Count total = splits.total;
    for (Count part = splits.scanned + 1; part <= lastPart; ++part) {
        seen[values[part] ^ values[total - part]] = 1;
    }
    work_ += lastPart - splits.scanned;
    splits.scanned = lastPart;
}

bool SplitSearch::has(Splits& splits, std::size_t value) {
    if (space_.needsRareHeap(splits.total, value)) {
        return false;
    }
    // Common pairs are many, so a value that they can make nearly always turns up early.
    constexpr Count partsBetweenLooks = 32;
    while (splits.seen[value] == 0 && splits.scanned < splits.largestSmallPart) {
        scan(splits, std::min(splits.scanned + partsBetweenLooks, splits.largestSmallPart));
    }
    return splits.seen[value] != 0;
}

} // namespace lastmove
