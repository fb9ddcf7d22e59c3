#include "ui/views/practice/reason_picture.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/player_colour.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/practice/exercise_text.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"
#include "ui/views/practice/answer_marks.h"
#include "ui/views/steps/xor_sum.h"

#include <bit>

namespace lastmove {
namespace {

double factorToFit(const QRectF& area, QSizeF size) {
    return std::min({area.width() / size.width(), area.height() / size.height(), 1.8});
}

/// Puts the origin at the top of a drawing's middle line, with the drawing centred in the area.
void centreDrawing(QPainter& painter, const QRectF& area, QSizeF size) {
    const double factor = factorToFit(area, size);
    painter.translate(area.center());
    painter.scale(factor, factor);
    painter.translate(0, -size.height() / 2);
}

/// A position above all those that are one move away.
class MovesFan {
public:
    MovesFan(QPainter& painter, const Problem& problem, const ExerciseReason& reason,
             const Colours& colours)
        : painter_(painter), problem_(problem), reason_(reason), colours_(colours) {
        const QFontMetricsF metrics(fontOf(TextRole::Strong));
        for (const ExerciseReason::Part& part : reason.parts) {
            for (const QString& text : {nameOfNode(part.position), valueText(part)}) {
                node_.setWidth(
                    std::max(node_.width(), metrics.horizontalAdvance(text) + scaled(22)));
            }
        }
    }

    void paint(const QRectF& area) {
        const int count = static_cast<int>(reason_.parts.size());
        // One row reads best, so more are only taken where that makes the drawing clearly larger.
        for (int rows = 2; rows <= count; ++rows) {
            const double now = factorToFit(area, sizeIn(rows_));
            if (now < 0.85 && factorToFit(area, sizeIn(rows)) > 1.1 * now) {
                rows_ = rows;
            }
        }
        centreDrawing(painter_, area, sizeIn(rows_));
        const QString label = nameOfNode(reason_.position);
        const double width = std::max<double>(
            scaled(46),
            QFontMetricsF(fontOf(TextRole::Strong)).horizontalAdvance(label) + scaled(16));
        const QRectF top(-width / 2, 0, width, node_.height());
        paintNode(top, label, reason_.value, cellText(reason_.values, reason_.value));
        drawBox(painter_, top, scaled(6), {}, colours_.text, 2);
        paintCaption(
            {top.right() + scaled(8), 0, least_ / 2 - top.right() - scaled(8), top.height()},
            isGrundy() ? Tr::tr("Grundy value") : whoMoves(reason_.position.turn),
            Qt::AlignLeft | Qt::AlignVCenter);
        paintParts(top);
    }

private:
    bool isGrundy() const { return reason_.values == check::AnswerKind::Grundy; }
    int columnsIn(int rows) const {
        return (static_cast<int>(reason_.parts.size()) + rows - 1) / rows;
    }

    QSizeF sizeIn(int rows) const {
        const double below = reason_.parts.empty() ? 0 : drop_ + rows * (node_.height() + gap_);
        return {std::max(least_, columnsIn(rows) * (node_.width() + gap_) + gap_),
                node_.height() + below + scaled(isGrundy() ? 30 : 20)};
    }

    /// "g(7)" keeps a size apart from the number below it.
    QString nameOfNode(const Position& position) const {
        const bool lone = position.heaps.size() == 1;
        return isGrundy() && lone ? grundyLabel(position.heaps) : heapsLabel(position);
    }

    QString whoMoves(Count turn) const {
        const QString mover = problem_.words->mover(turn);
        return problem_.game.turnMatters ? Tr::tr("%1 to move, on turn %2").arg(mover, number(turn))
                                         : Tr::tr("%1 to move").arg(mover);
    }

    /// "W", "2", or for two pieces "1 ⊕ 3 = 2".
    QString valueText(const ExerciseReason::Part& part) const {
        QString value = cellText(reason_.values, part.value);
        if (!isGrundy() || part.position.heaps.size() < 2) {
            return value;
        }
        QStringList pieces;
        for (const Count heap : part.position.heaps) {
            pieces << number(problem_.game.grundyOfHeap(heap, {}));
        }
        return pieces.join(" ⊕ ") + " = " + value;
    }

    void paintCaption(const QRectF& box, const QString& text, Qt::Alignment alignment) const {
        drawFitted(painter_, box, text, fontOf(TextRole::Small), colours_.muted, alignment);
    }

    void paintNode(const QRectF& box, const QString& label, Count value,
                   const QString& text) const {
        const Tone& tone = isGrundy() ? colours_.neutral : colours_.of(winIf(value != 0));
        drawBox(painter_, box, scaled(6), tone.soft);
        const double half = box.height() / 2 - scaled(2);
        drawFitted(painter_, box.adjusted(0, scaled(2), 0, -half), label, fontOf(TextRole::Small),
                   colours_.text);
        drawFitted(painter_, box.adjusted(0, half, 0, -scaled(2)), text, fontOf(TextRole::Strong),
                   isGrundy() ? colours_.text : tone.ink);
    }

    void paintArrow(QPointF from, QPointF to, const QColor& ink, double width) const {
        const QPointF bend(to.x(), to.y() - drop_ / 2);
        const double head = scaled(4) + width;
        painter_.setPen(QPen(ink, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter_.drawPolyline(QPolygonF{from, {from.x(), bend.y()}, bend, to - QPointF(0, head)});
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(ink);
        painter_.drawPolygon(
            QPolygonF{to, to + QPointF(-0.7 * head, -head), to + QPointF(0.7 * head, -head)});
    }

    QRectF boxOf(int index) const {
        const int columns = columnsIn(rows_);
        const int line = index / columns;
        return {QPointF((index % columns - columns / 2.0) * (node_.width() + gap_) + gap_ / 2,
                        node_.height() + drop_ + line * (node_.height() + gap_)),
                node_};
    }

    void paintParts(const QRectF& top) const {
        const QPointF start(0, top.bottom());
        QRectF all;
        std::vector<QRectF> losses;
        for (int index = 0; const ExerciseReason::Part& part : reason_.parts) {
            const QRectF box = boxOf(index++);
            all |= box;
            paintNode(box, nameOfNode(part.position), part.value, valueText(part));
            if (rows_ == 1) {
                paintArrow(start, {box.center().x(), box.top()}, colours_.faint, 1.2);
            }
            if (!isGrundy() && part.value == 0) {
                losses.push_back(box);
                drawBox(painter_, box, scaled(6), {}, colours_.loss.solid, 2);
            }
            if (part.chosen) {
                drawAnswerMark(painter_, box, part.value == 0, colours_);
            }
        }
        if (rows_ > 1) {
            all.adjust(-gap_ / 2, -gap_ / 2, gap_ / 2, gap_ / 2);
            drawBox(painter_, all, scaled(8), {}, colours_.faint);
            paintArrow(start, {0, all.top()}, colours_.muted, 1.5);
        } else {
            for (const QRectF& box : losses) {
                paintArrow(start, {box.center().x(), box.top()}, colours_.loss.solid, 2.2);
            }
        }
        const QRectF foot(-least_ / 2, std::max(all.bottom(), top.bottom()) + scaled(3), least_,
                          scaled(18));
        if (reason_.parts.empty()) {
            paintCaption(foot, Tr::tr("no move"), Qt::AlignCenter);
        } else if (isGrundy()) {
            paintValuesSeen(foot.adjusted(0, scaled(4), 0, scaled(9)));
        } else {
            paintCaption(foot, whoMoves(reason_.position.turn + 1), Qt::AlignCenter);
        }
    }

    /// The values one move away are lit, and the first that is not is the mex.
    void paintValuesSeen(const QRectF& strip) const {
        Count highest = reason_.value;
        for (const ExerciseReason::Part& part : reason_.parts) {
            highest = std::max(highest, part.value);
        }
        const double title = scaled(80);
        const double count = static_cast<double>(highest) + 1;
        const double pitch = std::min<double>(scaled(26), (strip.width() - 2 * title) / count);
        QRectF box(-count * pitch / 2, strip.top(), pitch - 2, strip.height());
        paintCaption({box.left() - title, box.top(), title - scaled(6), box.height()},
                     Tr::tr("values seen"), Qt::AlignRight | Qt::AlignVCenter);
        for (Count value = 0; value <= highest; ++value, box.translate(pitch, 0)) {
            const bool seen =
                std::ranges::count(reason_.parts, value, &ExerciseReason::Part::value) > 0;
            if (value == reason_.value) {
                drawBox(painter_, box, scaled(5), colours_.highlight, colours_.text, 2);
            } else {
                drawBox(painter_, box, scaled(5), seen ? colours_.neutral.solid : QColor(),
                        colours_.border);
            }
            drawFitted(painter_, box, number(value), fontOf(TextRole::Caption),
                       seen ? colours_.onSolid : colours_.text);
        }
        paintCaption({box.left() + scaled(4), box.top(), title - scaled(4), box.height()},
                     "mex = " + number(reason_.value), Qt::AlignLeft | Qt::AlignVCenter);
    }

    QPainter& painter_;
    const Problem& problem_;
    const ExerciseReason& reason_;
    const Colours& colours_;
    QSizeF node_ = scaledSize(46, 40);
    double gap_ = scaled(8);
    /// From the position down to those that it leads to.
    double drop_ = scaled(30);
    /// The width that the captions need.
    double least_ = scaled(360);
    int rows_ = 1;
};

steps::XorSum xorSumIn(const Game& game, const ExerciseReason& reason) {
    steps::XorSum sum;
    Count total = 0;
    for (const ExerciseReason::Part& part : reason.parts) {
        sum.rows.push_back({steps::valueName(part.position.heaps[0], part.value), part.value});
        sum.digits = std::max(sum.digits, static_cast<int>(std::bit_width(part.value)));
        total ^= part.value;
    }
    sum.total = total;
    if (reason.winning) {
        const Move& move = *reason.winning;
        const Count left = check::trueValue(game, check::AnswerKind::Grundy, {move.leaves}, {});
        sum.digits = std::max(sum.digits, static_cast<int>(std::bit_width(left)));
        sum.change = {move.heap,
                      std::bit_floor(total),
                      {grundyLabel(move.leaves) + " = " + number(left), left}};
    }
    return sum;
}

/// A row for each heap, with its moves numbered on from the row above, in their players' colours.
void paintMovesLeft(QPainter& painter, const QRectF& area, const Problem& problem,
                    const ExerciseReason& reason, const Colours& colours) {
    const double pitch = scaled(30);
    const double margin = scaled(110);
    const Count longest = std::ranges::max(reason.parts, {}, &ExerciseReason::Part::value).value;
    const QSizeF size(margin + pitch * static_cast<double>(std::max<Count>(longest, 7)),
                      pitch * static_cast<double>(reason.parts.size() + 1));
    centreDrawing(painter, area, size);
    const auto inkOf = [&](Count turn) { return colourOfPlayer(moverOn(turn), colours); };
    // The first player's moves are round and the second's square, so colour is not all.
    const auto paintMove = [&](const QRectF& place, Count turn, const QString& text) {
        const QRectF box = place.adjusted(3, 3, -3, -3);
        drawBox(painter, box, moverOn(turn) == 0 ? box.height() / 2 : scaled(3), inkOf(turn));
        drawFitted(painter, box, text, fontOf(TextRole::Caption), colours.onSolid);
    };
    QRectF name(-size.width() / 2, 0, margin - scaled(10), pitch);
    Count made = 0;
    QRectF last;
    for (const ExerciseReason::Part& part : reason.parts) {
        drawFitted(painter, name, problem.words->unit() + u' ' + heapsLabel(part.position),
                   fontOf(TextRole::Strong), colours.text, Qt::AlignRight | Qt::AlignVCenter);
        QRectF place(name.left() + margin, name.top(), pitch, pitch);
        if (part.value == 0) {
            drawFitted(painter, place.adjusted(3, 0, 4 * pitch, 0), Tr::tr("no move"),
                       fontOf(TextRole::Small), colours.muted, Qt::AlignLeft | Qt::AlignVCenter);
        }
        for (Count move = 0; move < part.value; ++move, ++made, place.translate(pitch, 0)) {
            paintMove(place, reason.position.turn + made, number(made + 1));
            last = place;
        }
        name.translate(0, pitch);
    }
    drawBox(painter, last, scaled(6), {}, colours.text, 2);
    QRectF key(name.left() + margin, name.top() + scaled(7), 0.7 * pitch, 0.7 * pitch);
    drawFitted(painter, {name.left(), key.top(), name.width(), key.height()}, Tr::tr("moves by"),
               fontOf(TextRole::Small), colours.muted, Qt::AlignRight | Qt::AlignVCenter);
    for (const Count turn : {reason.position.turn, reason.position.turn + 1}) {
        paintMove(key, turn, {});
        drawFitted(painter, {key.right() + 2, key.top(), 2.7 * pitch, key.height()},
                   problem.words->mover(turn), fontOf(TextRole::Small), inkOf(turn),
                   Qt::AlignLeft | Qt::AlignVCenter);
        key.translate(3.5 * pitch, 0);
    }
}

} // namespace

void paintExerciseReason(QPainter& painter, const QRectF& area, const Problem& problem,
                         const ExerciseReason& reason, const Colours& colours) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    switch (reason.shape) {
    case ExerciseReason::Shape::Moves:
        MovesFan(painter, problem, reason, colours).paint(area);
        break;
    case ExerciseReason::Shape::Xor:
        steps::paintXorSum(painter, area, xorSumIn(problem.game, reason), colours);
        break;
    case ExerciseReason::Shape::Length:
        paintMovesLeft(painter, area, problem, reason, colours);
        break;
    }
    painter.restore();
}

} // namespace lastmove
