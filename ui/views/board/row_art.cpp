#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/games/problem.h"
#include "ui/model/text/numbers.h"
#include "ui/views/board/board.h"
#include "ui/views/board/heap_lines.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <array>
#include <cmath>

namespace lastmove {

// Things that stand in rows, each row on a shelf with its length below. A move can open a gap
// anywhere in a row, which makes it two.

namespace {

/// One thing, standing on the bottom of its slot.
using Outline = QPainterPath (*)(const QRectF& slot);

QPainterPath pinIn(const QRectF& slot) {
    // The right half of a pin one unit tall, from its crown down, and then its mirror image.
    QPainterPath pin({0, -1});
    pin.cubicTo({0.13, -1}, {0.12, -0.86}, {0.08, -0.76});
    pin.cubicTo({0.04, -0.64}, {0.18, -0.52}, {0.18, -0.33});
    pin.cubicTo({0.18, -0.2}, {0.13, -0.08}, {0.1, 0});
    pin.lineTo(-0.1, 0);
    pin.cubicTo({-0.13, -0.08}, {-0.18, -0.2}, {-0.18, -0.33});
    pin.cubicTo({-0.18, -0.52}, {-0.04, -0.64}, {-0.08, -0.76});
    pin.cubicTo({-0.12, -0.86}, {-0.13, -1}, {0, -1});
    const double height = std::min(slot.height(), slot.width() * 3.6);
    const double breadth = std::min(height, slot.width() * 2.2);
    return QTransform(breadth, 0, 0, height, slot.center().x(), slot.bottom()).map(pin);
}

QPainterPath counterIn(const QRectF& slot) {
    const double radius = std::min(slot.width(), slot.height()) * 0.44;
    QPainterPath counter;
    counter.addEllipse({slot.center().x(), slot.bottom() - radius}, radius, radius);
    return counter;
}

/// Any closer, and they could not be told apart.
constexpr double leastSlotWidth = 4;

class RowArt final : public BoardArt {
public:
    RowArt(Outline outline, QSizeF slot) : outline_(outline), slot_(slot) {}

    std::vector<PlacedHeap> placeHeaps(const Board& board, const QRectF& area) const override {
        return placeInLines(board, area, scaledSize(slot_.width(), slot_.height()), 0.4);
    }

    void drawHeap(QPainter& painter, const Board& board, const PlacedHeap& placed,
                  const Colours& colours) const override {
        const Count length = board.position.heaps[placed.heap];
        const QRectF& box = placed.box;
        const double below = std::min<double>(box.height() * 0.32, scaled(26));
        const QRectF things = box.adjusted(0, 0, 0, -below);
        if (board.isPicked(placed.heap)) {
            const auto stretches = stretchesOf(*board.picked, things, board.picksLeftEnd);
            for (const Stretch& stretch : {stretches[0], stretches[2]}) {
                drawThings(painter, stretch, colours.cable);
                drawShelf(painter, stretch, below, colours.text);
            }
            painter.save();
            painter.setOpacity(1 - board.progress * board.progress);
            painter.translate(0, -things.height() * (0.08 + board.progress / 2));
            drawThings(painter, stretches[1], {colours.text, colours.highlight, colours.text});
            painter.restore();
            return;
        }
        const bool spent = board.problem->game.rules.heaps->moveCount(length, 1) == 0;
        const bool chosen = board.offersMoves && board.heap == placed.heap && isSum(board.position);
        if (chosen) {
            drawBox(painter, box.adjusted(-scaled(4), -scaled(4), scaled(4), scaled(2)), scaled(8),
                    {}, colours.text, 2);
        }
        drawThings(painter, {length, things},
                   spent ? Tone{colours.muted, colours.card, colours.faint} : colours.cable);
        drawShelf(painter, {length, things}, below, colours.text);
    }

    /// The legal move whose middle is nearest: on a pin takes it, and between two takes both.
    std::optional<Move> moveAt(const Board& board, const PlacedHeap& placed,
                               QPointF point) const override {
        constexpr Count mostTaken = 30;
        const Count length = board.position.heaps[placed.heap];
        const double unit = placed.box.width() / real(length);
        if (unit < leastSlotWidth) {
            return std::nullopt;
        }
        const double place = (point.x() - placed.box.left()) / unit;
        std::optional<Move> nearest;
        double least = real(length);
        for (Count take = 0; take <= std::min(length, mostTaken); ++take) {
            const double half = real(take) / 2;
            const auto left =
                static_cast<Count>(std::clamp(std::round(place - half), 0.0, real(length - take)));
            // Of two moves with the same middle, the smaller is meant.
            const double distance = std::abs(real(left) + half - place) + 0.05 * real(take);
            Move move{placed.heap, take, {left, length - take - left}};
            std::erase(move.leaves, Count{0});
            if (distance < least && board.problem->game.rules.indexOf(board.position, move)) {
                least = distance;
                nearest = std::move(move);
            }
        }
        return nearest;
    }

    void drawMove(QPainter& painter, const QRectF& icon, const Move& move, double /*share*/,
                  const Colours& colours) const override {
        const double height = std::min<double>(icon.height(), scaled(slot_.height() / 3));
        QRectF row(0, 0, std::min(icon.width(), real(lengthBefore(move) + 1) * height / 1.5),
                   height);
        row.moveCenter(icon.center());
        const auto stretches = stretchesOf(move, row, false);
        drawThings(painter, stretches[0], {{}, colours.cable.solid, colours.cable.solid});
        drawThings(painter, stretches[1], {{}, colours.card, colours.faint});
        drawThings(painter, stretches[2], {{}, colours.cable.solid, colours.cable.solid});
    }

private:
    struct Stretch {
        Count length = 0;
        QRectF box;
    };

    static Count lengthBefore(const Move& move) {
        return leftBy(move) + move.take + (move.leaves.size() > 1 ? move.leaves.back() : 0);
    }

    /// What stays on the left, what is taken, and what stays on the right.
    static std::array<Stretch, 3> stretchesOf(const Move& move, const QRectF& row,
                                              bool fromLeftEnd) {
        const Count length = lengthBefore(move);
        const Count left = fromLeftEnd && move.leaves.size() < 2 ? 0 : leftBy(move);
        // A move that takes nothing needs a gap to show where it splits.
        const double gap = move.take == 0 ? std::min(row.height() / 2, row.width() / 5) : 0;
        const double unit = (row.width() - gap) / real(length);
        const auto stretch = [&](Count first, Count count, double shift) {
            return Stretch{count,
                           {row.left() + real(first) * unit + shift, row.top(), real(count) * unit,
                            row.height()}};
        };
        return {stretch(0, left, 0), stretch(left, move.take, 0),
                stretch(left + move.take, length - left - move.take, gap)};
    }

    void drawThings(QPainter& painter, const Stretch& stretch, const Tone& tone) const {
        if (stretch.length == 0) {
            return;
        }
        const QRectF& box = stretch.box;
        const double unit = box.width() / real(stretch.length);
        // Too many to count, they blur into a bar, so that no wrong number of them is drawn.
        if (unit < leastSlotWidth) {
            drawBox(painter,
                    {box.left(), box.center().y(), std::max(box.width(), 2.0), box.height() / 2}, 2,
                    tone.soft, tone.solid);
            return;
        }
        painter.setPen(QPen(tone.solid, std::clamp(unit / 20, 0.7, box.height() / 30 + 0.7)));
        painter.setBrush(tone.soft);
        for (Count index = 0; index < stretch.length; ++index) {
            painter.drawPath(
                outline_({box.left() + real(index) * unit, box.top(), unit, box.height()}));
        }
    }

    static void drawShelf(QPainter& painter, const Stretch& stretch, double height,
                          const QColor& colour) {
        if (stretch.length == 0) {
            return;
        }
        const QRectF shelf(stretch.box.bottomLeft() + QPointF(0, height / 10),
                           QSizeF(stretch.box.width(), std::max(1.0, height / 14)));
        painter.fillRect(shelf, colour);
        QFont font = fontOf(TextRole::Strong);
        font.setPixelSize(std::max(6, static_cast<int>(height * 0.75)));
        drawFitted(painter, {shelf.bottomLeft(), QSizeF(shelf.width(), height * 0.85)},
                   number(stretch.length), font, colour);
    }

    Outline outline_;
    /// The room for one thing, with the label under it, at the usual text size.
    QSizeF slot_;
};

} // namespace

const BoardArt& pinArt() {
    static const RowArt art(pinIn, {32, 84});
    return art;
}

const BoardArt& counterRowArt() {
    static const RowArt art(counterIn, {40, 62});
    return art;
}

} // namespace lastmove
