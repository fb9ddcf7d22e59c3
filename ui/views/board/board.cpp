#include "ui/views/board/board.h"

#include "ui/kit/theme/theme.h"
#include "ui/model/games/problem.h"

#include <algorithm>
#include <numeric>

namespace lastmove {

void Board::setStart(const Position& start) {
    longest = 0;
    totalAtStart = 0;
    heapsAtStart = start.heaps.size();
    shareScaleWith(start);
}

void Board::shareScaleWith(const Position& other) {
    longest = std::max(longest, largestHeap(other));
    totalAtStart = std::max(
        totalAtStart, std::accumulate(other.heaps.begin(), other.heaps.end(), Count{0}, cappedSum));
}

std::vector<PlacedHeap> BoardArt::placeHeaps(const Board& board, const QRectF& area) const {
    const std::size_t count = board.position.heaps.size();
    const std::size_t rows = std::clamp<std::size_t>(
        static_cast<std::size_t>(std::max(0.0, area.height()) / scaled(26)), 1, count);
    const std::size_t first = std::min(board.heap / rows * rows, count - rows);
    const double pitch = area.height() / real(rows);
    std::vector<PlacedHeap> placed;
    placed.reserve(rows);
    for (std::size_t index = 0; index < rows; ++index) {
        placed.push_back(
            {first + index,
             {area.left(), area.top() + real(index) * pitch, area.width(), pitch - 2}});
    }
    return placed;
}

const BoardArt& artOf(const Board& board) {
    switch (board.problem->board) {
    case BoardKind::Spools:
        return spoolArt();
    case BoardKind::Logs:
        return logArt();
    case BoardKind::Pins:
        return pinArt();
    case BoardKind::CounterRows:
        return counterRowArt();
    case BoardKind::Chips:
        break;
    }
    return chipArt();
}

std::optional<Move> moveNearest(const Board& board, std::size_t heap, double take) {
    const Rules& rules = board.problem->game.rules;
    const Count size = board.position.heaps[heap];
    const Count count = rules.heaps->moveCount(size, board.position.turn);
    if (count == 0) {
        return std::nullopt;
    }
    Count low = 0;
    for (Count high = count - 1; low < high;) {
        const Count middle = low + (high - low) / 2;
        const double between = (real(rules.heaps->moveAt(size, middle).take) +
                                real(rules.heaps->moveAt(size, middle + 1).take)) /
                               2;
        if (between < take) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    Move move = rules.heaps->moveAt(size, low);
    move.heap = heap;
    return move;
}

} // namespace lastmove
