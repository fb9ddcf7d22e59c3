// The sieve of sieve.cpp, in blocks that fit the L1 cache. Each square keeps a cursor into the
// list of losses, at the first one that it has still to carry forward.

#include "solvers/squares/loss_list.h"

#include "solvers/core/arithmetic.h"

#include <algorithm>

namespace lastmove::squares {
namespace {

constexpr Count blockSize = Count{1} << 18;

class Block {
public:
    void mark(Count offset) { words_[offset / 64] |= std::uint64_t{1} << (offset % 64); }
    bool isMarked(Count offset) const { return (words_[offset / 64] >> (offset % 64) & 1U) != 0; }

private:
    std::vector<std::uint64_t> words_ = std::vector<std::uint64_t>(blockSize / 64);
};

} // namespace

void LossList::extend(Count last, const Control& control) {
    std::vector<std::size_t> cursors(isqrt(last) + 1, 0);
    const Count first = end_;
    for (Count start = first; start <= last; start += blockSize) {
        // The work to reach n grows about as n^1.2.
        control.report(std::pow(
            static_cast<double>(start - first) / static_cast<double>(last + 1 - first), 1.2));
        const Count end = std::min(start + blockSize, last + 1);
        Block wins;
        const std::span<const std::uint32_t> known = losses_;
        for (Count k = 1; k * k < end; ++k) {
            const Count cut = k * k;
            std::size_t cursor = cursors[k];
            while (cursor < known.size() && known[cursor] + cut < start) {
                ++cursor;
            }
            for (; cursor < known.size() && known[cursor] + cut < end; ++cursor) {
                wins.mark(known[cursor] + cut - start);
            }
            cursors[k] = cursor;
        }
        for (Count n = start; n < end; ++n) {
            if (wins.isMarked(n - start)) {
                continue;
            }
            losses_.push_back(static_cast<std::uint32_t>(n));
            for (Count k = 1; n + k * k < end; ++k) {
                wins.mark(n + k * k - start);
            }
        }
        end_ = end;
    }
}

bool LossList::wins(Count metres) const {
    return !std::ranges::binary_search(losses_, metres);
}

std::span<const std::uint32_t> LossList::upTo(Count metres) const {
    return {losses_.begin(), std::ranges::upper_bound(losses_, metres)};
}

} // namespace lastmove::squares
