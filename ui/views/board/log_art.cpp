#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/games/problem.h"
#include "ui/model/text/numbers.h"
#include "ui/views/board/board.h"
#include "ui/views/board/heap_lines.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace lastmove {

// Logs set in lines like words, all to one scale, with a notch wherever a chop can fall.

namespace {

void drawLog(QPainter& painter, const QRectF& box, Count length, const Tone& tone,
             const QColor& outline, bool labelled) {
    drawBox(painter, box, std::min(box.height() / 4, box.width() / 3), tone.soft, outline,
            std::max(1.0, box.height() / 22));
    const double unit = box.width() / real(length);
    painter.setPen(QPen(tone.solid, std::max(1.0, box.height() / 30)));
    for (Count notch = 1; unit >= 6 && notch < length; ++notch) {
        const double x = box.left() + unit * real(notch);
        painter.drawLine(QPointF(x, box.top() + 1), QPointF(x, box.top() + box.height() / 5));
        painter.drawLine(QPointF(x, box.bottom() - 1), QPointF(x, box.bottom() - box.height() / 5));
    }
    if (labelled) {
        QFont font = fontOf(TextRole::Strong);
        font.setPixelSize(std::clamp(static_cast<int>(box.height() * 0.45),
                                     std::min(scaled(11), static_cast<int>(box.height())),
                                     scaled(19)));
        drawFitted(painter, box.adjusted(1, 0, -1, 0), number(length), font, tone.ink);
    }
}

/// The pieces that a move leaves and the stretch that it takes, side by side, `gap` apart.
void drawPieces(QPainter& painter, const QRectF& box, const Move& move, double gap, bool labelled,
                const Colours& colours) {
    const std::array<Count, 3> lengths{leftBy(move), move.take,
                                       move.leaves.size() > 1 ? move.leaves.back() : 0};
    const double gaps = gap * real(static_cast<Count>(2 - std::ranges::count(lengths, Count{0})));
    const double unit = (box.width() - gaps) / real(lengths[0] + lengths[1] + lengths[2]);
    const Tone taken{colours.text, colours.highlight, colours.text};
    double left = box.left();
    for (std::size_t index = 0; index < lengths.size(); ++index) {
        if (const Count length = lengths.at(index); length > 0) {
            drawLog(painter, {left, box.top(), std::max(2.0, unit * real(length)), box.height()},
                    length, index == 1 ? taken : colours.wood,
                    labelled ? colours.text : colours.wood.solid, labelled);
            left += unit * real(length) + gap;
        }
    }
}

class LogArt final : public BoardArt {
public:
    std::vector<PlacedHeap> placeHeaps(const Board& board, const QRectF& area) const override {
        return placeInLines(board, area, scaledSize(46, 46), 0.3);
    }

    void drawHeap(QPainter& painter, const Board& board, const PlacedHeap& placed,
                  const Colours& colours) const override {
        const Count length = board.position.heaps[placed.heap];
        if (board.isPicked(placed.heap)) {
            const double gap = placed.box.height() * (0.06 + 0.24 * board.progress);
            const double hop = placed.box.height() * 0.8 * board.progress * (1 - board.progress);
            drawPieces(painter, placed.box.adjusted(-gap / 2, -hop, gap / 2, -hop), *board.picked,
                       gap, true, colours);
            return;
        }
        const bool spent = board.problem->game.rules.heaps->moveCount(length, 1) == 0;
        const Tone pale{colours.muted, colours.card, colours.faint};
        const bool chosen = board.offersMoves && board.heap == placed.heap;
        drawLog(painter, placed.box, length, spent ? pale : colours.wood,
                chosen ? colours.text : colours.wood.solid, true);
    }

    std::optional<Move> moveAt(const Board& board, const PlacedHeap& placed,
                               QPointF point) const override {
        const Count length = board.position.heaps[placed.heap];
        const double unit = placed.box.width() / real(length);
        if (unit < 6 || length < 2) {
            return std::nullopt;
        }
        const Count piece = std::clamp<Count>(
            static_cast<Count>(std::round((point.x() - placed.box.left()) / unit)), 1, length - 1);
        const Move chop{placed.heap, 0, {piece, length - piece}};
        return board.problem->game.rules.indexOf(board.position, chop) ? std::optional(chop)
                                                                       : std::nullopt;
    }

    void drawMove(QPainter& painter, const QRectF& icon, const Move& move, double /*share*/,
                  const Colours& colours) const override {
        const double height = std::min<double>(icon.height(), scaled(16));
        drawPieces(painter, {icon.left(), icon.center().y() - height / 2, icon.width(), height},
                   move, scaled(3), false, colours);
    }
};

} // namespace

const BoardArt& logArt() {
    static const LogArt art;
    return art;
}

} // namespace lastmove
