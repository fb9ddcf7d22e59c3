#include "solvers/periods/subtraction.h"

#include "solvers/periods/value_sieve.h"

#include <algorithm>

namespace lastmove {
namespace {

void extendByMex(std::span<const Count> amounts, GrundyValues& values, Count last,
                 const Control& control) {
    // By value: the last heap that could move to it. Stamps need no clearing between heaps.
    std::vector<Count> seenFrom(amounts.size() + 1, last + 1);
    std::size_t legal = 0;
    for (Count heap = values.size(); heap <= last; ++heap) {
        control.tick(heap, last);
        while (legal < amounts.size() && amounts[legal] <= heap) {
            ++legal;
        }
        for (const Count amount : amounts.first(legal)) {
            seenFrom[values[heap - amount]] = heap;
        }
        std::size_t mex = 0;
        while (seenFrom[mex] == heap) {
            ++mex;
        }
        values.push_back(static_cast<std::uint16_t>(mex));
    }
}

/// The mex loop costs a step for each amount, and the sieve one for each 128 heaps in reach.
bool suitsSieve(std::span<const Count> amounts) {
    return amounts.size() > 32 && amounts.size() > amounts.back() / 128;
}

} // namespace

void extendSubtraction(std::span<const Count> amounts, GrundyValues& values, Count last,
                       const Control& control) {
    if (values.size() > last) {
        return;
    }
    const std::span usable(amounts.begin(), std::ranges::upper_bound(amounts, last));
    if (!suitsSieve(usable)) {
        extendByMex(usable, values, last, control);
        return;
    }
    ValueSieve sieve(usable, control);
    while (values.size() <= last) {
        control.report(static_cast<double>(values.size()) / static_cast<double>(last));
        sieve.appendBlock(values, last);
    }
}

} // namespace lastmove
