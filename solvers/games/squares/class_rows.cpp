#include "solvers/games/squares/class_rows.h"

#include "solvers/core/arithmetic.h"
#include "solvers/core/lanes.h"

namespace lastmove::squares {

ClassRows::ClassRows(std::span<const std::uint32_t> losses, Count end, bool wideVectors)
    : wideVectors_(wideVectors), overlays_(chunksBelow(end)) {
    std::array<Count, modulus> counts{};
    for (const std::uint32_t loss : losses) {
        ++counts[loss % modulus];
    }
    // The last squares of a chunk reach back past 0, into zeros before each row.
    const Count roots = overlays_.size() * chunkSize;
    const Count padding = 2 * roots * chunkSize / modulus / 8 + 2 * Tile::bytes;
    const Count rowBytes = (end / leafSize + 1) * Tile::bytes;
    Count size = 0;
    for (Count source = 0; source < modulus; ++source) {
        // Below a fifth of an even share, marking loss by loss is the quicker.
        if (5 * modulus * counts[source] <= losses.size()) {
            continue;
        }
        rowStarts_[source] = size + padding;
        size += padding + rowBytes;
        for (Count k = 1; k <= roots; ++k) {
            const Count reached = source + k * k;
            overlays_[(k - 1) / chunkSize][reached % modulus].add(rowStarts_[source],
                                                                  reached / modulus);
        }
    }
    bytes_.resize(std::max(size, rowBytes));
}

bool ClassRows::add(Count loss) {
    const Count start = rowStarts_[loss % modulus];
    if (start != 0) {
        setBit(&bytes_[start], loss / modulus);
    }
    return start != 0;
}

Count ClassRows::chunksBelow(Count bound) {
    return (isqrt(bound - 1) + chunkSize - 1) / chunkSize;
}

void ClassRows::mark(std::span<Leaf> leaves, Count firstLeaf, Count chunk) const {
    const Count leastRoot = chunk * chunkSize + 1;
    const Count firstReached = std::max(firstLeaf, leastRoot * leastRoot / leafSize);
    withWidestLanes(wideVectors_, [&]<typename Width>(Width /*width*/) {
        for (Count remainder = 0; remainder < modulus; ++remainder) {
            const Overlay& overlay = overlays_[chunk][remainder];
            for (Count leaf = firstReached; leaf < firstLeaf + leaves.size(); ++leaf) {
                // Most remainders hold no loss, and are soon done with.
                if (Tile& tile = leaves[leaf - firstLeaf][remainder]; !tile.isFull()) {
                    overlay.onto<typename Width::Lanes>(tile, &bytes_[leaf * Tile::bytes]);
                }
            }
        }
    });
}

} // namespace lastmove::squares
