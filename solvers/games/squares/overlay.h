#pragma once

#include <lastmove/position.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace lastmove::squares {

static_assert(std::endian::native == std::endian::little, "Rows are set as bytes, read as words");

/// A run of bits that stays in vector registers. The word after it is loaded too, for the bits
/// that a shift brings in.
struct Tile {
    static constexpr Count wordCount = 15;
    static constexpr Count bytes = 8 * wordCount;
    static constexpr Count bits = 8 * bytes;

    bool isFull() const {
        return std::ranges::all_of(words, [](std::uint64_t word) { return ~word == 0; });
    }
    bool has(Count bit) const { return (words[bit / 64] >> (bit % 64) & 1U) != 0; }
    void set(Count bit) { words[bit / 64] |= std::uint64_t{1} << (bit % 64); }

    /// In rising order. A bit that `visit` sets may still be visited.
    template <typename Visit>
    void eachClearBit(const Visit& visit) const {
        for (Count word = 0; word < wordCount; ++word) {
            for (std::uint64_t clear = ~words[word]; clear != 0; clear &= clear - 1) {
                visit(64 * word + static_cast<Count>(std::countr_zero(clear)));
            }
        }
    }

    std::array<std::uint64_t, wordCount> words{};
};

inline void setBit(std::uint8_t* row, Count bit) {
    row[bit / 8] |= static_cast<std::uint8_t>(1U << (bit % 8));
}

/// ORs many runs of bits onto a tile, each from its own distance back. This is the inner loop of
/// the fast solvers: one run applies a square to 960 spools.
class Overlay {
public:
    void add(Count rowStart, Count bitsBack) {
        const Count bytesBack = (bitsBack + 7) / 8;
        offsets_[8 * bytesBack - bitsBack].push_back(static_cast<std::int32_t>(rowStart) -
                                                     static_cast<std::int32_t>(bytesBack));
    }

    /// `rows` is where the rows' memory starts, plus the tile's own place in a row.
    template <typename Lanes>
    void onto(Tile& tile, const std::uint8_t* rows) const {
        using Words = std::array<std::uint64_t, Tile::wordCount + 1>;
        using Run = std::array<Lanes, sizeof(Words) / sizeof(Lanes)>;
        Run low{};
        Run high{};
        for (unsigned shift = 0; shift < offsets_.size(); ++shift) {
            if (offsets_[shift].empty()) {
                continue;
            }
            Run any{};
            for (const std::int32_t offset : offsets_[shift]) {
                for (std::size_t part = 0; part < any.size(); ++part) {
                    Lanes loaded;
                    std::memcpy(&loaded, rows + offset + part * sizeof(Lanes), sizeof(Lanes));
                    any[part] |= loaded;
                }
            }
            for (std::size_t part = 0; part < any.size(); ++part) {
                low[part] |= any[part] >> shift;
                high[part] |= any[part] << 1 << (63 - shift);
            }
        }
        const auto lowWords = std::bit_cast<Words>(low);
        const auto highWords = std::bit_cast<Words>(high);
        for (std::size_t word = 0; word < Tile::wordCount; ++word) {
            tile.words[word] |= lowWords[word] | highWords[word + 1];
        }
    }

private:
    /// Byte offsets, grouped by the shift that lines their bits up, so that a group shifts once.
    std::array<std::vector<std::int32_t>, 8> offsets_;
};

} // namespace lastmove::squares
