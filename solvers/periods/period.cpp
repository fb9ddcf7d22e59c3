#include "solvers/periods/period.h"

#include <algorithm>

namespace lastmove {
namespace {

/// The least period that `proves` accepts, each being offered with the first heap from which it
/// holds to the end of `values`. This is the Z algorithm, read from the end, so it is linear.
///
/// The true least period divides any proved one and starts at the same heap, so it is proved too.
template <typename Proves>
std::optional<Period> leastPeriod(const GrundyValues& values, Count longest, const Proves& proves) {
    const auto fromEnd = [&](Count distance) { return values[values.size() - 1 - distance]; };
    // By shift: how many of the last values equal the ones that far before them.
    std::vector<Count> matches(1);
    Count furthestShift = 0;
    Count furthestEnd = 0;
    for (Count shift = 1; shift <= longest; ++shift) {
        Count length =
            shift < furthestEnd ? std::min(furthestEnd - shift, matches[shift - furthestShift]) : 0;
        while (shift + length < values.size() && fromEnd(length) == fromEnd(shift + length)) {
            ++length;
        }
        const Period candidate{values.size() - shift - length, shift};
        if (proves(candidate)) {
            return candidate;
        }
        matches.push_back(length);
        if (shift + length > furthestEnd) {
            furthestShift = shift;
            furthestEnd = shift + length;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Period> provedPeriod(const OctalCode& code, const GrundyValues& values) {
    const Count largestTake = std::max<Count>(code.digits.size(), 1) - 1;
    return leastPeriod(values, values.size() / 2, [&](const Period& candidate) {
        // The proof shortens the larger part of a split by one period, and a part may not be
        // empty. So it starts at heap 1 even where the values repeat from heap 0.
        const Count start = std::max<Count>(candidate.preperiod, 1);
        return values.size() >= 2 * (start + candidate.period) + largestTake;
    });
}

std::optional<Period> provedPeriod(Count largestAmount, const GrundyValues& values) {
    if (values.size() <= largestAmount) {
        return std::nullopt;
    }
    return leastPeriod(values, values.size() - largestAmount, [&](const Period& candidate) {
        return values.size() >= candidate.preperiod + candidate.period + largestAmount;
    });
}

} // namespace lastmove
