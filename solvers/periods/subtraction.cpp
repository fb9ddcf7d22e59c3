#include "solvers/periods/subtraction.h"

#include <algorithm>
#include <array>
#include <numeric>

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

/// Hands out one value at a time, from 0 up: a heap without a smaller value takes this one unless
/// it can move to a heap that has it. Those heaps are struck out a whole vector of bits at once.
class ValueSieve {
public:
    ValueSieve(std::span<const Count> amounts, const Control& control)
        : largest_(amounts.back()), control_(control) {
        for (Count shift = 0; shift < shiftedAmounts_.size(); ++shift) {
            Bits& bits = shiftedAmounts_[shift];
            bits.resize(largest_ / 8 + 2);
            for (const Count amount : amounts) {
                bits[(amount + shift) / 8] |= static_cast<std::uint8_t>(1U << (amount + shift) % 8);
            }
        }
    }

    void extend(GrundyValues& values, Count last) {
        const Count first = values.size();
        const auto earlier = heapsInReachByValue(values);
        firstByte_ = first / 8;
        GrundyValues added(last + 1 - first);
        std::vector<Count> waiting(added.size());
        std::iota(waiting.begin(), waiting.end(), first);
        for (std::size_t value = 0; !waiting.empty(); ++value) {
            control_.throwIfStopped();
            struck_.assign(last / 8 + 1 - firstByte_, 0);
            if (value < earlier.size()) {
                std::ranges::for_each(earlier[value], [&](Count heap) { strikeMovesTo(heap); });
            }
            std::size_t kept = 0;
            for (const Count heap : waiting) {
                if (isStruck(heap)) {
                    waiting[kept++] = heap;
                } else {
                    added[heap - first] = static_cast<std::uint16_t>(value);
                    strikeMovesTo(heap);
                }
            }
            waiting.resize(kept);
        }
        values.insert(values.end(), added.begin(), added.end());
    }

private:
    using Bits = std::vector<std::uint8_t>;

    std::vector<std::vector<Count>> heapsInReachByValue(const GrundyValues& values) const {
        std::vector<std::vector<Count>> heaps;
        for (Count heap = values.size() - std::min<Count>(values.size(), largest_);
             heap < values.size(); ++heap) {
            heaps.resize(std::max<std::size_t>(heaps.size(), values[heap] + 1U));
            heaps[values[heap]].push_back(heap);
        }
        return heaps;
    }

    bool isStruck(Count heap) const {
        return (struck_[heap / 8 - firstByte_] >> heap % 8 & 1) != 0;
    }

    void strikeMovesTo(Count heap) {
        control_.throwIfStopped();
        const Count from = std::max(heap / 8, firstByte_);
        const auto source = std::span(shiftedAmounts_[heap % 8]).subspan(from - heap / 8);
        const auto target = std::span(struck_).subspan(from - firstByte_);
        const std::size_t bytes = std::min(source.size(), target.size());
        for (std::size_t byte = 0; byte < bytes; ++byte) {
            target[byte] |= source[byte];
        }
    }

    Count largest_;
    const Control& control_;
    /// A copy for each place in a byte, so that striking needs no shifts.
    std::array<Bits, 8> shiftedAmounts_;
    Bits struck_;
    Count firstByte_ = 0;
};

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
    // Few enough for their bits to stay in the fastest cache.
    constexpr Count heapsAtOnce = 1 << 15;
    ValueSieve sieve(usable, control);
    while (values.size() <= last) {
        control.report(static_cast<double>(values.size()) / static_cast<double>(last));
        sieve.extend(values, std::min<Count>(last, values.size() + heapsAtOnce - 1));
    }
}

} // namespace lastmove
