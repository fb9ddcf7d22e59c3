#pragma once

#include "ui/kit/theme/magnifier.h"
#include "ui/model/games/problem.h"
#include "ui/views/board/board.h"

#include <span>

namespace lastmove {

/// Where everything on a board goes.
struct BoardLayout {
    struct Tile {
        Move move;
        QRectF box;
    };

    /// Everything below is in its area.
    Magnifier magnifier;
    std::vector<PlacedHeap> heaps;
    /// For saying that some heaps are not drawn.
    QRectF note;
    QRectF strip;
    std::vector<Tile> tiles;
    /// How many tiles there is room for.
    Count page = 1;
    /// Each is empty unless there are more moves that way.
    QRectF earlier;
    QRectF later;
    /// Where the next turn allows one move more than this one.
    QRectF nextTurn;
};

BoardLayout layOutBoard(const Board& board, const QRectF& room);
/// The ends of a strip of moves. Each is left out where its box is empty.
void drawPageArrows(QPainter& painter, const QRectF& earlier, const QRectF& later,
                    const Colours& colours);

/// A position alone, with no moves on offer. It shares a scale with any that stand `beside` it.
void paintPosition(QPainter& painter, const QRectF& area, const Problem& problem,
                   const Position& position, const Colours& colours,
                   std::span<const Position> beside = {});
/// The height in which paintPosition() leaves nothing out, as far as a page allows.
double heightForPosition(const Problem& problem, const Position& position, double width);
void paintBoard(QPainter& painter, const Board& board, const BoardLayout& layout,
                const Colours& colours);

} // namespace lastmove
