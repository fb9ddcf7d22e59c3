#include "ui/views/board/heap_lines.h"

#include "ui/kit/theme/theme.h"
#include "ui/model/games/problem.h"

#include <algorithm>
#include <cmath>

namespace lastmove {
namespace {

// Past this many pieces, those that cannot be played make way for the rest.
constexpr std::size_t mostPiecesDrawn = 60;

std::vector<PlacedHeap> flowHeaps(const Board& board, double width, double scale, QSizeF piece,
                                  double gapShare) {
    const std::vector<Count>& heaps = board.position.heaps;
    const double height = std::max<double>(piece.height() * scale, scaled(12));
    const double unit =
        std::min(piece.width(), width / real(std::max<Count>(board.longest, 1))) * scale;
    const double gap = height * gapShare;
    std::vector<PlacedHeap> placed;
    QPointF next;
    for (std::size_t heap = 0; heap < heaps.size(); ++heap) {
        if (heaps[heap] == 0 || (heaps.size() > mostPiecesDrawn &&
                                 board.problem->game.rules.heaps->moveCount(heaps[heap], 1) == 0)) {
            continue;
        }
        const double length =
            std::max(unit * real(heaps[heap]),
                     std::min(height * 1.3, piece.width() * scale + scaled(4)) * 0.75);
        if (next.x() > 0 && next.x() + length > width + 0.5) {
            next = {0, next.y() + height + gap * 0.8};
        }
        placed.push_back({heap, {next, QSizeF(length, height)}});
        next.rx() += length + gap;
    }
    return placed;
}

} // namespace

std::vector<PlacedHeap> placeInLines(const Board& board, const QRectF& area, QSizeF piece,
                                     double gapShare) {
    std::vector<PlacedHeap> placed;
    QRectF all;
    // A long strip of moves keeps the board from growing, so short heaps grow by themselves.
    const double grown = std::clamp(
        area.width() / (real(board.totalAtStart + 2) * (piece.width() + scaled(10))), 1.0, 2.0);
    for (int shrunk = 0; shrunk == 0 || (all.height() > area.height() && shrunk < 20); ++shrunk) {
        placed = flowHeaps(board, area.width(), grown * std::pow(0.88, shrunk), piece, gapShare);
        all = {};
        std::ranges::for_each(placed, [&](const PlacedHeap& each) { all |= each.box; });
    }
    QPointF offset = area.center() - all.center();
    if (const auto own = std::ranges::find(placed, board.heap, &PlacedHeap::heap);
        all.height() > area.height()) {
        offset.setY(area.top() -
                    (own == placed.end() ? 0 : std::max(0.0, own->box.bottom() - area.height())));
    }
    std::ranges::for_each(placed, [&](PlacedHeap& each) { each.box.translate(offset); });
    std::erase_if(placed, [&](const PlacedHeap& each) {
        return !area.adjusted(-1, -1, 1, 1).contains(each.box);
    });
    return placed;
}

} // namespace lastmove
