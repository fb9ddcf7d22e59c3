#pragma once

#include "ui/views/board/board.h"

#include <QSizeF>

namespace lastmove {

/// Sets heaps that can split in lines like words, all to one scale. `piece` is the size of a heap
/// of one, and `gapShare` the gap between two heaps as a share of their height.
std::vector<PlacedHeap> placeInLines(const Board& board, const QRectF& area, QSizeF piece,
                                     double gapShare);

} // namespace lastmove
