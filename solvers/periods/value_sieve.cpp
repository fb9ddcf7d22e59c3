#include "solvers/periods/value_sieve.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace lastmove {
namespace {

/// Few enough heaps for their bits to stay in the fastest cache.
constexpr Count blockSize = 1 << 14;

std::uint8_t bitInByte(Count place) {
    return static_cast<std::uint8_t>(1U << (place % 8));
}

std::vector<std::vector<Count>> heapsInReachByValue(const GrundyValues& values, Count reach) {
    std::vector<std::vector<Count>> heaps;
    for (Count heap = values.size() - std::min<Count>(values.size(), reach); heap < values.size();
         ++heap) {
        heaps.resize(std::max<std::size_t>(heaps.size(), values[heap] + 1U));
        heaps[values[heap]].push_back(heap);
    }
    return heaps;
}

} // namespace

ValueSieve::ValueSieve(std::span<const Count> amounts, const Control& control)
    : largest_(amounts.back()), control_(control) {
    for (Count shift = 0; shift < shiftedAmounts_.size(); ++shift) {
        Bits& bits = shiftedAmounts_[shift];
        // The padding lets any heap in reach strike across a whole block.
        bits.resize((largest_ + blockSize) / 8 + 3);
        for (const Count amount : amounts) {
            bits[(amount + shift) / 8] |= bitInByte(amount + shift);
        }
    }
}

void ValueSieve::appendBlock(GrundyValues& values, Count last) {
    const Count first = values.size();
    const Count end = std::min(last + 1, first + blockSize);
    const auto earlier = heapsInReachByValue(values, largest_);
    firstByte_ = first / 8;
    Bits settled((end + 7) / 8 - firstByte_);
    for (Count heap = 8 * firstByte_; heap < first; ++heap) {
        mark(settled, heap);
    }
    GrundyValues block(end - first);
    for (Count value = 0, waiting = block.size(); waiting > 0; ++value) {
        control_.throwIfStopped();
        struck_ = settled;
        if (value < earlier.size()) {
            strikeMovesToEarlier(earlier[value]);
        }
        for (Count heap = firstUnstruck(first); heap < end; heap = firstUnstruck(heap)) {
            block[heap - first] = static_cast<std::uint16_t>(value);
            --waiting;
            mark(settled, heap);
            mark(struck_, heap);
            strikeMovesTo(heap);
        }
    }
    values.insert(values.end(), block.begin(), block.end());
}

Count ValueSieve::firstUnstruck(Count from) const {
    constexpr std::uint64_t fullWord = ~std::uint64_t{0};
    Count byte = from / 8 - firstByte_;
    // Where values are many, each goes to few heaps and nearly all words are full.
    while (byte + sizeof fullWord <= struck_.size() &&
           std::memcmp(&struck_[byte], &fullWord, sizeof fullWord) == 0) {
        byte += sizeof fullWord;
    }
    while (byte < struck_.size() && struck_[byte] == 0xFF) {
        ++byte;
    }
    const int bit = byte < struck_.size() ? std::countr_one(struck_[byte]) : 0;
    return 8 * (firstByte_ + byte) + static_cast<Count>(bit);
}

void ValueSieve::mark(Bits& block, Count heap) const {
    block[heap / 8 - firstByte_] |= bitInByte(heap);
}

void ValueSieve::strikeMovesTo(Count heap) {
    const Count from = std::max(heap / 8, firstByte_);
    const auto source = std::span(shiftedAmounts_[heap % 8]).subspan(from - heap / 8);
    const auto target = std::span(struck_).subspan(from - firstByte_);
    const std::size_t bytes = std::min<Count>(largest_ / 8 + 2, target.size());
    for (std::size_t byte = 0; byte < bytes; ++byte) {
        target[byte] |= source[byte];
    }
}

// Most of the work is here. Taking several heaps in a pass saves loads and stores.
void ValueSieve::strikeMovesToEarlier(std::span<const Count> heaps) {
    std::array<const std::uint8_t*, 8> sources{};
    const std::span target(struck_);
    for (; heaps.size() >= sources.size(); heaps = heaps.subspan(sources.size())) {
        control_.throwIfStopped();
        std::ranges::transform(heaps.first(sources.size()), sources.begin(), [&](Count heap) {
            return &shiftedAmounts_[heap % 8][firstByte_ - heap / 8];
        });
        for (std::size_t byte = 0; byte < target.size(); ++byte) {
            std::uint8_t bits = target[byte];
            for (const std::uint8_t* source : sources) {
                bits |= source[byte];
            }
            target[byte] = bits;
        }
    }
    std::ranges::for_each(heaps, [&](Count heap) { strikeMovesTo(heap); });
}

} // namespace lastmove
