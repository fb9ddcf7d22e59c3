#pragma once

#include "ui/kit/theme/magnifier.h"
#include "ui/views/board/token_board.h"

namespace lastmove {

/// Where everything on the board of a game without heaps goes.
struct TokenLayout {
    /// A cell of the grid or the track, by its numbers; or a coin, by its index.
    struct Spot {
        std::vector<Count> numbers;
        QRectF box;
        /// The move that a click on it makes.
        std::optional<std::size_t> offer;
    };

    struct Text {
        QString text;
        QRectF box;
    };

    struct Tile {
        std::size_t offer = 0;
        QRectF box;
    };

    /// Everything below is in its area.
    Magnifier magnifier;
    std::vector<Spot> spots;
    /// The numbers along the axes, and marks for what is left out.
    std::vector<Text> labels;
    /// For each player's total; empty without a score.
    std::array<QRectF, 2> plates;
    /// For the position in numbers, where no token shows it.
    QRectF position;
    QRectF strip;
    std::vector<Tile> tiles;
    /// How many tiles there is room for.
    std::size_t page = 1;
    /// Each is empty unless there are more moves that way.
    QRectF earlier;
    QRectF later;

    const Spot* find(const std::vector<Count>& numbers) const;
    std::optional<std::size_t> offerAt(QPointF point) const;
};

TokenLayout layOutTokens(const TokenBoard& board, const QRectF& room);

} // namespace lastmove
