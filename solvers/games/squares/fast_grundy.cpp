// Grundy values as one sieve for each value. Among the spools that have no lower value, a spool has
// the value v unless one cut leaves a spool that has. Each thread takes the next value, and follows
// the value before it from slice to slice.

#include "solvers/games/squares/fast_grundy.h"

#include "solvers/core/arithmetic.h"
#include "solvers/core/lanes.h"
#include "solvers/games/squares/overlay.h"

#include <span>

namespace lastmove::squares {
namespace {

// Squares are taken in chunks, and tiles in slices, whose sources fit the L1 cache together.
// Only the first chunk reaches from one part of a slice to another.
constexpr Count chunkSize = 96;
constexpr Count sliceTiles = chunkSize * chunkSize / Tile::bits;
constexpr Count sliceSize = sliceTiles * Tile::bits;

struct Slice {
    /// The spools that have their value, or are outside the range being solved.
    std::array<Tile, sliceTiles> settled;
    /// The value whose turn it is here.
    std::atomic<Count> turn = 0;

    void settle(Count offset) { settled[offset / Tile::bits].set(offset % Tile::bits); }
};

/// The spools that have one value.
struct Row {
    std::uint16_t value = 0;
    std::vector<std::uint8_t> bytes;
    Count least = 0;
};

class ValueSieves {
public:
    ValueSieves(GrundyValues& grundy, Count end, bool wideVectors)
        : grundy_(grundy),
          first_(grundy.size()),
          end_(end),
          wideVectors_(wideVectors),
          overlays_(isqrt(end + sliceSize) / chunkSize + 1),
          // The last squares of a chunk reach back past 0.
          padding_((2 * overlays_.size() * chunkSize * chunkSize + sliceSize) / 8),
          slices_((end - 1) / sliceSize + 1 - first_ / sliceSize) {
        for (Count k = 1; k <= overlays_.size() * chunkSize; ++k) {
            overlays_[(k - 1) / chunkSize].add(padding_, k * k);
        }
        for (std::uint32_t n = 0; n < first_; ++n) {
            known_.resize(std::max<Count>(known_.size(), grundy[n] + 1U));
            known_[grundy[n]].push_back(n);
        }
        for (Count offset = 0; offset < first_ % sliceSize; ++offset) {
            slices_.front().settle(offset);
        }
        for (Count offset = (end - 1) % sliceSize + 1; offset < sliceSize; ++offset) {
            slices_.back().settle(offset);
        }
        grundy.resize(end);
    }

    Row emptyRow() const {
        return {.bytes =
                    std::vector<std::uint8_t>(padding_ + (end_ + sliceSize) / 8 + Tile::bytes)};
    }

    bool isDone() const { return settledCount_ == end_ - first_; }
    double shareDone() const {
        return static_cast<double>(settledCount_) / static_cast<double>(end_ - first_);
    }

    void sieveNextValue(Row& row, const std::stop_token& stop) {
        row.value = nextValue_++;
        row.least = end_;
        std::ranges::fill(row.bytes, 0);
        if (row.value < known_.size()) {
            std::ranges::for_each(known_[row.value], [&](Count n) { addTo(row, n); });
        }
        for (Count start = first_ / sliceSize * sliceSize; Slice & slice : slices_) {
            if (!awaitTurn(slice.turn, row.value, stop)) {
                return;
            }
            if (!std::ranges::all_of(slice.settled, &Tile::isFull)) {
                sieveSlice(slice, start, row);
            }
            ++slice.turn;
            start += sliceSize;
        }
    }

private:
    void addTo(Row& row, Count n) const {
        setBit(&row.bytes[padding_], n);
        row.least = std::min(row.least, n);
    }

    void overlay(std::span<Tile> tiles, Count start, const Row& row, Count chunk) const {
        withWidestLanes(wideVectors_, [&]<typename Width>(Width /*width*/) {
            for (Count byte = start / 8; Tile & tile : tiles) {
                overlays_[chunk].onto<typename Width::Lanes>(tile, &row.bytes[byte]);
                byte += Tile::bytes;
            }
        });
    }

    void sieveSlice(Slice& slice, Count start, Row& row) {
        std::array<Tile, sliceTiles> ruledOut = slice.settled;
        const Count reach = start + sliceSize - std::min(row.least, start);
        for (Count chunk = 1; chunk * chunkSize * chunk * chunkSize < reach; ++chunk) {
            overlay(ruledOut, start, row, chunk);
        }
        Count found = 0;
        for (Count offset = 0; Tile & tile : ruledOut) {
            overlay({&tile, 1}, start + offset, row, 0);
            tile.eachClearBit([&](Count bit) {
                if (tile.has(bit)) {
                    return;
                }
                for (Count k = 1; bit + k * k < Tile::bits; ++k) {
                    tile.set(bit + k * k);
                }
                slice.settle(offset + bit);
                addTo(row, start + offset + bit);
                grundy_[start + offset + bit] = row.value;
                ++found;
            });
            offset += Tile::bits;
        }
        settledCount_ += found;
    }

    GrundyValues& grundy_;
    Count first_;
    Count end_;
    bool wideVectors_;
    std::vector<Overlay> overlays_;
    Count padding_;
    std::vector<Slice> slices_;
    /// The spools solved before, by value.
    std::vector<std::vector<std::uint32_t>> known_;
    std::atomic<std::uint16_t> nextValue_ = 0;
    std::atomic<Count> settledCount_ = 0;
};

} // namespace

void extendGrundyQuickly(GrundyValues& grundy, Count metres, const Control& control,
                         const Hardware& hardware) {
    if (metres < grundy.size()) {
        return;
    }
    const Count threads =
        std::min(hardware.threads, (metres - grundy.size()) / (2 * sliceSize) + 1);
    ValueSieves sieves(grundy, metres + 1, hardware.wideVectors);
    onThreads(threads, control, [&](bool isCaller, const std::stop_token& stop) {
        Row row = sieves.emptyRow();
        while (!sieves.isDone() && !stop.stop_requested()) {
            sieves.sieveNextValue(row, stop);
            if (isCaller && control.progress) {
                control.progress(sieves.shareDone());
            }
        }
    });
}

} // namespace lastmove::squares
