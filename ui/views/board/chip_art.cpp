#include "solvers/core/rules.h"
#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/games/charts/chart_data.h"
#include "ui/model/text/numbers.h"
#include "ui/views/board/board.h"

#include <QPainter>
#include <QPixmap>

#include <algorithm>
#include <cmath>

namespace lastmove {

// A pile laid out in rows. Moves take from its end.

namespace {

// Any more would be too small to see, so of a larger pile only the end is drawn.
constexpr Count mostChipsDrawn = 5'000;

void drawChip(QPainter& painter, const QRectF& cell, const QColor& fill, const QColor& rim) {
    const double side = cell.width();
    const QRectF disc = cell.adjusted(side * 0.07, side * 0.07, -side * 0.07, -side * 0.07);
    drawBox(painter, disc, side, fill, rim, std::max(0.7, side / 24));
    if (side >= 20) {
        drawBox(painter, disc.adjusted(side / 6, side / 6, -side / 6, -side / 6), side, {}, rim,
                side / 30);
    }
}

struct Pile {
    Pile(const Board& board, const PlacedHeap& placed)
        : drawn(std::min(board.position.heaps[placed.heap], mostChipsDrawn)) {
        const QRectF& box = placed.box;
        const double width =
            QFontMetricsF(fontOf(TextRole::Headline)).horizontalAdvance(number(board.longest)) +
            scaled(20);
        label = {box.topLeft(), QSizeF(std::min(width, box.width() / 3), box.height())};
        const QSizeF room(box.width() - label.width(), box.height());
        const Count most = std::clamp<Count>(board.longest, 1, mostChipsDrawn);
        // Evened out, so that the last row is not nearly empty.
        const auto columnsAt = [&](int side) {
            const Count fitting =
                std::max<Count>(1, static_cast<Count>(std::max(0.0, room.width()) / side));
            const Count rows = (most + fitting - 1) / fitting;
            return (most + rows - 1) / rows;
        };
        const auto heightOf = [&](Count chips, int side) {
            const Count rows = (chips + columnsAt(side) - 1) / columnsAt(side);
            return real(rows) * side;
        };
        while (pitch > 2 && heightOf(most, pitch) > room.height()) {
            --pitch;
        }
        columns = columnsAt(pitch);
        label.translate(std::max(0.0, room.width() - real(columns) * pitch) / 2, 0);
        // In a game, the chips that are left stay where they were.
        const double height = heightOf(board.hasStrip ? most : drawn, pitch);
        corner = QPointF(label.right(), box.center().y() - height / 2).toPoint();
    }

    QRectF cellOf(Count chip) const {
        const Count line = chip / columns;
        return {corner + QPointF(real(chip % columns), real(line)) * pitch, QSizeF(pitch, pitch)};
    }

    void draw(QPainter& painter, Count first, Count end, const QColor& fill,
              const QColor& rim) const {
        if (end - first <= 120) {
            for (Count chip = first; chip < end; ++chip) {
                drawChip(painter, cellOf(chip), fill, rim);
            }
            return;
        }
        // Thousands of round outlines would not fit in a frame; one, repeated, does.
        const double density = painter.device()->devicePixelRatio();
        QPixmap tile(QSize(pitch, pitch) * density);
        tile.setDevicePixelRatio(density);
        tile.fill(Qt::transparent);
        {
            QPainter stamp(&tile);
            drawChip(stamp, QRectF(0, 0, pitch, pitch), fill, rim);
        }
        for (Count chip = first; chip < end; chip += columns - chip % columns) {
            painter.drawTiledPixmap(
                cellOf(chip) | cellOf(std::min(end, chip + columns - chip % columns) - 1), tile);
        }
    }

    Count drawn;
    QRectF label;
    int pitch = scaled(46);
    Count columns = 1;
    QPointF corner;
};

class ChipArt final : public BoardArt {
public:
    void drawHeap(QPainter& painter, const Board& board, const PlacedHeap& placed,
                  const Colours& colours) const override {
        const Pile pile(board, placed);
        const bool chosen = board.offersMoves && board.heap == placed.heap && isSum(board.position);
        QRectF count(0, 0, pile.label.width() - scaled(8),
                     std::min<double>(pile.label.height(), scaled(34)));
        count.moveCenter(pile.label.center() - QPointF(scaled(4), 0));
        drawBox(painter, count, scaled(8), {}, chosen ? colours.text : QColor(), 2);
        drawFitted(painter, count, number(board.position.heaps[placed.heap]),
                   fontOf(TextRole::Headline), colours.text);
        const Count kept =
            pile.drawn -
            (board.isPicked(placed.heap) ? std::min(board.picked->take, pile.drawn) : 0);
        pile.draw(painter, 0, kept, colours.cable.soft, colours.cable.solid);
        painter.save();
        painter.setOpacity(1 - board.progress * board.progress);
        painter.translate(0, -scaled(36) * board.progress);
        pile.draw(painter, kept, pile.drawn, colours.highlight, colours.text);
        painter.restore();
    }

    std::optional<Move> moveAt(const Board& board, const PlacedHeap& placed,
                               QPointF point) const override {
        const Pile pile(board, placed);
        const QPointF inside = (point - pile.corner) / pile.pitch;
        const double chip = std::floor(inside.y()) * real(pile.columns) + std::floor(inside.x());
        if (inside.x() < 0 || inside.y() < 0 || inside.x() >= real(pile.columns) ||
            chip >= real(pile.drawn)) {
            return std::nullopt;
        }
        return moveNearest(board, placed.heap, real(pile.drawn) - chip);
    }

    void drawMove(QPainter& painter, const QRectF& icon, const Move& move, double share,
                  const Colours& colours) const override {
        const double thickness = icon.height() / 7;
        const Count layers = share * 10 < real(move.take)
                                 ? std::max<Count>(1, static_cast<Count>(share * 10))
                                 : move.take;
        const double width = std::min<double>(icon.width(), scaled(34));
        for (Count layer = 0; layer < layers; ++layer) {
            const double bottom = icon.bottom() - real(layer) * thickness * 0.62;
            drawBox(
                painter,
                {icon.center().x() - width / 2, bottom - thickness * 1.3, width, thickness * 1.3},
                thickness, colours.cable.soft, colours.cable.solid, 1.2);
        }
    }
};

} // namespace

const BoardArt& chipArt() {
    static const ChipArt art;
    return art;
}

} // namespace lastmove
