#include "solvers/games/rules/part_store.h"

namespace lastmove {

Count PartStore::bytes() const {
    // A node, its allocator's header, and its share of the buckets while they are doubled.
    constexpr Count bytesOfOther = 72;
    return tileCount_ * sizeof(Tile) + others_.size() * bytesOfOther;
}

Score PartStore::outsideTiles(Part part) const {
    const auto found = others_.find(part);
    return found == others_.end() ? unknown : found->second;
}

Score& PartStore::newPlace(Part part) {
    constexpr Count mostTiles = 150'000;
    const std::size_t tile = isPlane_ ? tileOf<true>(part) : tileOf<false>(part);
    // Once the tiles run out, none is added, so a part is never in both places.
    if (tile == noTile || tileCount_ == mostTiles) {
        return others_.try_emplace(part, unknown).first->second;
    }
    tiles_.resize(std::max(tiles_.size(), tile + 1));
    tiles_[tile] = std::make_unique<Tile>();
    tiles_[tile]->fill(unknown);
    ++tileCount_;
    return *inTile(part);
}

} // namespace lastmove
