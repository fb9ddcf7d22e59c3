#include "solvers/games/variants/lone_heaps.h"

#include "solvers/games/variants/plain_methods.h"
#include "solvers/games/variants/variant_rules.h"

#include <span>

namespace lastmove {
namespace {

using Bytes = std::vector<std::uint8_t>;

void setBit(Bytes& bytes, Count bit) {
    bytes[bit / 8] |= static_cast<std::uint8_t>(1U << (bit % 8));
}

/// Marks the heaps that are one move above a loss.
class WinMarker {
public:
    WinMarker(const std::vector<Count>& amounts, Count last)
        : amounts_(amounts.begin(), std::ranges::upper_bound(amounts, last)),
          last_(last),
          wins_(last / 8 + 1) {
        // One vector instruction marks 128 heaps, which pays where amounts are as dense as primes.
        if (amounts_.empty() || amounts_.size() <= amounts_.back() / 128) {
            return;
        }
        for (Count shift = 0; shift < 8; ++shift) {
            Bytes& bits = shiftedAmounts_.emplace_back(amounts_.back() / 8 + 2);
            for (const Count amount : amounts_) {
                setBit(bits, amount + shift);
            }
        }
    }

    bool isMarked(Count heap) const { return (wins_[heap / 8] >> (heap % 8) & 1) != 0; }

    void markAbove(Count loss) {
        if (shiftedAmounts_.empty()) {
            for (const Count amount : amounts_) {
                if (loss + amount > last_) {
                    return;
                }
                setBit(wins_, loss + amount);
            }
            return;
        }
        const std::span source(shiftedAmounts_[loss % 8]);
        const std::span target = std::span(wins_).subspan(loss / 8);
        const std::size_t bytes = std::min(source.size(), target.size());
        for (std::size_t byte = 0; byte < bytes; ++byte) {
            target[byte] |= source[byte];
        }
    }

private:
    std::span<const Count> amounts_;
    Count last_;
    Bytes wins_;
    /// The amounts as bits, once for each place in a byte. Empty where they are sparse.
    std::vector<Bytes> shiftedAmounts_;
};

// A heap that no loss below it has marked is a loss itself.
std::vector<bool> sieved(const Variant& variant, Count last, const Control& control) {
    WinMarker marker(*variant.numbers, last);
    std::vector<bool> win(last + 1);
    for (Count heap = 0; heap <= last; ++heap) {
        control.tick(heap, last);
        win[heap] = marker.isMarked(heap) || (variant.misere && heap < variant.numbers->front());
        if (!win[heap]) {
            marker.markAbove(heap);
        }
    }
    return win;
}

} // namespace

LoneHeaps::LoneHeaps(const Variant& variant)
    : table_(Count{1} << 16, [variant](std::vector<bool>& win, Count last, const Control& control) {
          win = variant.numbers ? sieved(variant, last, control)
                                : outcomesByTrying(rulesOf(variant), last, control).win;
      }) {}

} // namespace lastmove
