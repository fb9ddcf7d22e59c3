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

    static constexpr Count side = 16;
    using Tile = std::array<Score, side * side>;

    explicit PartStore(std::size_t width) : isPlane_(width == 2) {}

    /// Finds the parts that lie in tiles, until a part is added. A loop is quicker for holding one.
    template <bool isPlane>
    struct Tiles {
        /// Null for a part that lies in none.
        Score* find(Part part) const {
            const std::size_t tile = tileOf<isPlane>(part);
            if (tile >= tiles.size() || !tiles[tile]) {
                return nullptr;
            }
            const auto x = static_cast<Count>(part.x);
            const auto y = static_cast<Count>(part.y);
            return &(*tiles[tile])[isPlane ? x % side * side + y % side : x % (side * side)];
        }

        std::span<const std::unique_ptr<Tile>> tiles;
    };

    template <bool isPlane>
    Tiles<isPlane> tiles() const {
        return {tiles_};
    }

    Score at(Part part) const {
        const Score* value = inTile(part);
        return value != nullptr ? *value : outsideTiles(part);
    }

    /// The reference stays good while the store lasts.
    Score& place(Part part) {
        Score* value = inTile(part);
        return value != nullptr ? *value : newPlace(part);
    }

    Count bytes() const;

private:
    static constexpr Count tilesAcross = 1'024;
    static constexpr std::size_t noTile = std::numeric_limits<std::size_t>::max();

    template <bool isPlane>
    static std::size_t tileOf(Part part) {
        const auto x = static_cast<Count>(part.x);
        const auto y = static_cast<Count>(part.y);
        if constexpr (isPlane) {
            return (x | y) < side * tilesAcross ? x / side * tilesAcross + y / side : noTile;
        } else {
            return x / (side * side) < tilesAcross * tilesAcross ? x / (side * side) : noTile;
        }
    }

    Score* inTile(Part part) const {
        return isPlane_ ? tiles<true>().find(part) : tiles<false>().find(part);
    }
    Score outsideTiles(Part part) const;
    Score& newPlace(Part part);

    bool isPlane_;
    std::vector<std::unique_ptr<Tile>> tiles_;
    Count tileCount_ = 0;
    std::unordered_map<Part, Score, PartHash> others_;
};

} // namespace lastmove
