#include "solvers/periods/sparse_space.h"

#include <algorithm>

namespace lastmove {
namespace {

/// The Walsh–Hadamard transform: from counts by key to, for each mask, the count of keys with even
/// parity under it less the count with odd.
void toParityBalances(std::vector<std::int64_t>& counts) {
    for (std::size_t bit = 1; bit < counts.size(); bit *= 2) {
        for (std::size_t key = 0; key < counts.size(); ++key) {
            if ((key & bit) == 0) {
                const std::int64_t withBit = counts[key | bit];
                counts[key | bit] = counts[key] - withBit;
                counts[key] += withBit;
            }
        }
    }
}

} // namespace

SparseSpace sparsestSpace(const GrundyValues& values, std::size_t valueBound,
                          std::span<const Count> takes) {
    // The key of a heap is its value, with the parity of its size as one more bit on top.
    std::vector<std::int64_t> balances(2 * valueBound);
    for (Count heap = 1; heap < values.size(); ++heap) {
        ++balances[values[heap] + heap % 2 * valueBound];
    }
    toParityBalances(balances);

    // A space helps only if a common heap's own value needs a rare heap after every take. With
    // the size counted, the takes must therefore be all odd or all even.
    const auto oddTakes = std::ranges::count_if(takes, [](Count take) { return take % 2 == 1; });
    const bool allOdd = oddTakes == std::ssize(takes);
    const std::size_t masks = allOdd || oddTakes == 0 ? 2 * valueBound : valueBound;

    SparseSpace best;
    std::int64_t bestLead = -std::ssize(values);
    for (std::size_t mask = 0; mask < masks; ++mask) {
        const bool countsSize = mask >= valueBound;
        const bool commonParity = !(countsSize && allOdd);
        const std::int64_t lead = commonParity ? -balances[mask] : balances[mask];
        if (lead > bestLead) {
            bestLead = lead;
            best = {mask % valueBound, countsSize, commonParity};
        }
    }
    return best;
}

} // namespace lastmove
