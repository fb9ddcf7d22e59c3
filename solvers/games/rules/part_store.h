#pragma once

#include "solvers/games/rules/move_maker.h"

#include <memory>
#include <unordered_map>

namespace lastmove {

/// A value for each part that has been met. Those near the origin lie in tiles of an array, which
/// is quick and small where most parts are met; the others go in a hash table.
class PartStore {
public:
    /// No value is this low.
    static constexpr Score unknown = std::numeric_limits<Score>::min();

    explicit PartStore(std::size_t width)
        : xBits_(width == 1 ? tileBits : tileBits / 2),
          reachX_(width == 1 ? Count{1} << 28 : Count{1} << 14) {}

    Score at(Part part) const {
        if (const std::size_t tile = tileOf(part); tile < tiles_.size() && tiles_[tile]) {
            return (*tiles_[tile])[placeInTile(part)];
        }
        if (others_.empty()) {
            return unknown;
        }
        const auto found = others_.find(part);
        return found == others_.end() ? unknown : found->second;
    }

    /// The reference stays good while the store lasts.
    Score& place(Part part) {
        const std::size_t tile = tileOf(part);
        const bool hasTile = tile < tiles_.size() && tiles_[tile];
        // Once the tiles run out, none is added, so a part is never in both places.
        if (!hasTile && (tile == noTile || tileCount_ == mostTiles)) {
            return others_.try_emplace(part, unknown).first->second;
        }
        if (!hasTile) {
            tiles_.resize(std::max(tiles_.size(), tile + 1));
            tiles_[tile] = std::make_unique<Tile>();
            tiles_[tile]->fill(unknown);
            ++tileCount_;
        }
        return (*tiles_[tile])[placeInTile(part)];
    }

    Count bytes() const {
        // A node, its allocator's header, and its share of the buckets while they are doubled.
        constexpr Count bytesOfOther = 72;
        return tileCount_ * sizeof(Tile) + others_.size() * bytesOfOther;
    }

private:
    static constexpr unsigned tileBits = 8;
    static constexpr unsigned tilesAcrossBits = 10;
    static constexpr Count mostTiles = 150'000;
    static constexpr std::size_t noTile = std::numeric_limits<std::size_t>::max();
    using Tile = std::array<Score, std::size_t{1} << tileBits>;

    std::size_t tileOf(Part part) const {
        const auto x = static_cast<Count>(part.x);
        const auto y = static_cast<Count>(part.y);
        return (x | y) < reachX_ ? (x >> xBits_) + (y >> (tileBits / 2) << tilesAcrossBits)
                                 : noTile;
    }

    std::size_t placeInTile(Part part) const {
        constexpr Count side = 1U << (tileBits / 2);
        return (static_cast<Count>(part.x) & ((Count{1} << xBits_) - 1)) +
               static_cast<Count>(part.y) % side * side;
    }

    unsigned xBits_;
    Count reachX_;
    std::vector<std::unique_ptr<Tile>> tiles_;
    Count tileCount_ = 0;
    std::unordered_map<Part, Score, PartHash> others_;
};

} // namespace lastmove
