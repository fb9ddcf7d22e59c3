#include "solvers/core/arithmetic.h"
#include "solvers/core/rules.h"
#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/games/charts/chart_data.h"
#include "ui/model/text/numbers.h"
#include "ui/views/board/board.h"

#include <QPainter>

#include <algorithm>

namespace lastmove {

// A reel with its cable pulled out. A cut of k² metres folds into a square of side k.

namespace {

void drawSquare(QPainter& painter, const QRectF& square, Count side, const Tone& tone) {
    drawBox(painter, square, 2, tone.soft, tone.solid, scaled(15) / 10.0);
    const double cell = square.width() / real(side);
    painter.setPen(QPen(tone.solid, 0.8));
    for (Count line = 1; cell >= 3 && line < side; ++line) {
        const double offset = cell * real(line);
        painter.drawLine(square.topLeft() + QPointF(offset, 0),
                         square.bottomLeft() + QPointF(offset, 0));
        painter.drawLine(square.topLeft() + QPointF(0, offset),
                         square.topRight() + QPointF(0, offset));
    }
}

struct Spool {
    Spool(const Board& board, const PlacedHeap& placed)
        : metres(board.position.heaps[placed.heap]) {
        const QRectF& box = placed.box;
        const double height = std::min<double>(box.height() - 2, scaled(96));
        const double width = std::max(
            height,
            QFontMetricsF(fontOf(TextRole::Strong)).horizontalAdvance(number(board.longest)) +
                scaled(14));
        reel = {box.left(), box.center().y() - height / 2, width, height};
        unit = std::min<double>((box.width() - width - scaled(8)) /
                                    real(std::max<Count>(board.longest, 1)),
                                scaled(56));
        reel.translate((box.width() - width - unit * real(board.longest)) / 2, 0);
        const double thickness = std::min<double>(height * 0.55, scaled(24));
        cable = {reel.right(), box.center().y() - thickness / 2, unit * real(metres), thickness};
    }

    Count metres;
    QRectF reel;
    QRectF cable;
    double unit = 0;
};

class SpoolArt final : public BoardArt {
public:
    void drawHeap(QPainter& painter, const Board& board, const PlacedHeap& placed,
                  const Colours& colours) const override {
        const Spool spool(board, placed);
        const Count cut = board.isPicked(placed.heap) ? board.picked->take : 0;
        const QRectF kept = spool.cable.adjusted(0, 0, -spool.unit * real(cut), 0);
        if (cut < spool.metres) {
            drawBox(painter, kept.adjusted(-scaled(8), 0, 0, 0), 3, colours.cable.solid);
        }
        if (cut > 0) {
            drawCut(painter, {kept.topRight(), spool.cable.bottomRight()}, cut, board.progress,
                    placed.box, colours);
        }
        painter.setPen(QPen(colours.card, scaled(12) / 10.0));
        for (Count metre = 1;
             spool.unit >= 5 && metre < spool.metres - (board.progress > 0 ? cut : 0); ++metre) {
            const double x = spool.cable.left() + spool.unit * real(metre);
            painter.drawLine(QPointF(x, spool.cable.top()), QPointF(x, spool.cable.bottom()));
        }
        drawReel(painter, spool,
                 board.offersMoves && board.heap == placed.heap && isSum(board.position), colours);
    }

    std::optional<Move> moveAt(const Board& board, const PlacedHeap& placed,
                               QPointF point) const override {
        const Spool spool(board, placed);
        if (!spool.cable.adjusted(0, -scaled(12), 2, scaled(12)).contains(point)) {
            return std::nullopt;
        }
        return moveNearest(board, placed.heap,
                           (spool.cable.right() - point.x()) / spool.unit + 0.5);
    }

    void drawMove(QPainter& painter, const QRectF& icon, const Move& move, double share,
                  const Colours& colours) const override {
        const double side =
            std::min(icon.width(), icon.height()) * std::max(0.15, std::sqrt(share));
        drawSquare(painter, {icon.center().x() - side / 2, icon.bottom() - side, side, side},
                   isqrt(move.take), colours.cable);
    }

private:
    static void drawReel(QPainter& painter, const Spool& spool, bool chosen,
                         const Colours& colours) {
        const double radius = spool.reel.height() / 2;
        drawBox(painter, spool.reel, radius, colours.wood.soft,
                chosen ? colours.text : colours.wood.solid, scaled(chosen ? 3 : 2));
        const double rim = radius > scaled(24) ? radius / 4 : 2;
        const QRectF hub = spool.reel.adjusted(rim, rim, -rim, -rim);
        if (rim > 2) {
            drawBox(painter, hub, radius - rim, colours.card,
                    spool.metres > 0 ? colours.cable.solid : colours.wood.solid, rim / 2);
        }
        drawFitted(painter, hub.adjusted(rim / 2 + 1, 0, -rim / 2 - 1, 0), number(spool.metres),
                   fontOf(rim > 2 ? TextRole::Headline : TextRole::Strong), colours.text);
    }

    static void drawCut(QPainter& painter, const QRectF& piece, Count cut, double progress,
                        const QRectF& room, const Colours& colours) {
        if (progress == 0) {
            drawBox(painter, piece.adjusted(0, 0, piece.width() < 2 ? 2 : 0, 0), 3,
                    colours.highlight, colours.text, 1.5);
            return;
        }
        const double side =
            std::min({room.height(), scaled(14) * real(isqrt(cut)) + scaled(10), scaled(84) * 1.0});
        const QRectF square(std::min(piece.left() + scaled(24), room.right() - side),
                            piece.center().y() - side / 2, side, side);
        const double folded = std::min(1.0, progress * 1.8);
        const auto between = [&](QPointF from, QPointF to) { return from + (to - from) * folded; };
        painter.setOpacity(std::min(1.0, (1 - progress) * 4));
        drawSquare(painter,
                   {between(piece.topLeft(), square.topLeft()),
                    between(piece.bottomRight(), square.bottomRight())},
                   folded < 1 ? 1 : isqrt(cut), colours.cable);
        painter.setOpacity(1);
    }
};

} // namespace

const BoardArt& spoolArt() {
    static const SpoolArt art;
    return art;
}

} // namespace lastmove
