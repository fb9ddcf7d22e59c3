#pragma once

#include "solvers/games/squares/overlay.h"

#include <span>

namespace lastmove::squares {

/// The losses of the crowded remainders mod 65, as one row of bits for each remainder. A square
/// carries a whole run of such a row onto a run of one other remainder, so one OR marks hundreds
/// of spools. 65 is 5 × 13, the two moduli in which the losses are least evenly spread.
class ClassRows {
public:
    static constexpr Count modulus = 65;

    /// A leaf is the run of spools that one tile of each remainder covers.
    static constexpr Count leafSize = modulus * Tile::bits;
    /// Squares are taken in chunks, whose sources fit the cache together.
    static constexpr Count chunkSize = 512;

    /// Bit j of tile r is set once spool 65j + r of the leaf is known to win.
    using Leaf = std::array<Tile, modulus>;

    /// Finds the crowded remainders among `losses`, and makes room for spools below `end`.
    ClassRows(std::span<const std::uint32_t> losses, Count end, bool wideVectors);

    /// False, and no change, for a loss whose remainder has no row.
    bool add(Count loss);

    /// How many chunks hold the squares below `bound`.
    static Count chunksBelow(Count bound);
    /// Marks what the losses added so far reach with one chunk of squares.
    void mark(std::span<Leaf> leaves, Count firstLeaf, Count chunk) const;

private:
    bool wideVectors_;
    /// Where each remainder's row starts in `bytes_`; 0 where it has none.
    std::array<Count, modulus> rowStarts_{};
    std::vector<std::uint8_t> bytes_;
    /// For each chunk, and each remainder that it marks.
    std::vector<std::array<Overlay, modulus>> overlays_;
};

} // namespace lastmove::squares
