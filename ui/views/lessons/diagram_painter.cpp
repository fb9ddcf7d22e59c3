#include "ui/views/lessons/diagram_painter.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/player_colour.h"
#include "ui/kit/theme/theme.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>

namespace lastmove {
namespace {

using course::Diagram;

class DiagramPainter {
public:
    DiagramPainter(QPainter& painter, const QRectF& area, const QRectF& bounds,
                   const Colours& colours)
        : painter_(painter),
          colours_(colours),
          unit_(std::min({area.width() / bounds.width(), area.height() / bounds.height(),
                          static_cast<double>(scaled(62))})),
          origin_(area.center() - bounds.center() * unit_) {}

    void draw(const Diagram::Piece& piece) const {
        const Tone tone = toneOf(piece.ink);
        const double inset = unit_ * 0.05;
        const QRectF box = placed(piece.box).adjusted(inset, inset, -inset, -inset);
        const double round = box.height() / 2;
        if (piece.shape == Diagram::Shape::Disc) {
            drawBox(painter_, box, round, tone.solid);
        } else if (piece.shape == Diagram::Shape::Ring) {
            drawBox(painter_, box, round, colours_.card, tone.solid,
                    piece.ink == Diagram::Ink::Faint ? lineWidth() : unit_ * 0.17);
        } else if (piece.outlined) {
            drawBox(painter_, box, unit_ * 0.14, tone.soft,
                    piece.ink == Diagram::Ink::Error ? tone.ink : colours_.text, 1.5 * lineWidth());
        } else {
            drawBox(painter_, box, unit_ * 0.14, tone.soft,
                    piece.ink == Diagram::Ink::Wood ? tone.solid : QColor(), lineWidth());
        }
        drawFitted(painter_, box.adjusted(inset, 0, -inset, 0), piece.text, fontAt(0.44, true),
                   piece.shape == Diagram::Shape::Disc ? colours_.onSolid : tone.ink);
    }

    void draw(const Diagram::Note& note) const {
        const bool isFaint = note.ink == Diagram::Ink::Faint;
        drawFitted(painter_, placed(note.box), note.text, fontAt(isFaint ? 0.3 : 0.34, !isFaint),
                   toneOf(note.ink).ink, note.alignment);
    }

    void draw(const Diagram::Bracket& bracket) const {
        const QRectF box =
            placed({bracket.left + 0.06, bracket.y, bracket.right - bracket.left - 0.12, 0.2});
        painter_.setPen(QPen(colours_.muted, lineWidth()));
        painter_.drawPolyline(
            QPolygonF{box.bottomLeft(), box.topLeft(), box.topRight(), box.bottomRight()});
        drawFitted(painter_,
                   {box.left() - unit_ / 3, box.top() - unit_ * 0.75, box.width() + 2 * unit_ / 3,
                    unit_ * 0.7},
                   bracket.text, fontAt(0.34, true), colours_.text);
    }

    void draw(const Diagram::Arrow& arrow) const {
        const QRectF from = placed(arrow.from);
        const QRectF to = placed(arrow.to);
        const bool isFaint = arrow.ink == Diagram::Ink::Faint;
        const QColor colour = isFaint ? colours_.muted : toneOf(arrow.ink).solid;
        const double width = lineWidth() * (isFaint ? 1 : 1.8);
        const double head = std::max(unit_ * 0.17, 3 * width);
        const bool arches = arrow.from.top() >= arrow.to.top();
        const QPointF start(from.center().x(), arches ? from.top() : from.bottom());
        // Arrows that share a cell end side by side.
        const QPointF tip(to.center().x() + (arches ? 0 : (start.x() - to.center().x()) / 9),
                          to.top());
        const QLineF way(tip, arches ? tip - QPointF(0, 1) : start);
        const QPointF back = (way.p2() - tip) / way.length() * head;
        const double rise = std::min(unit_ * 0.7 + (start.x() - tip.x()) * 0.27, unit_ * 2.9);
        QPainterPath path(start);
        if (arches) {
            path.cubicTo(start - QPointF(0, rise), tip + back - QPointF(0, rise), tip + back);
        } else {
            path.lineTo(tip + back);
        }
        painter_.strokePath(path, QPen(colour, width, Qt::SolidLine, Qt::FlatCap));
        const QPointF half(-back.y() * 0.55, back.x() * 0.55);
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(colour);
        painter_.drawPolygon(QPolygonF{tip, tip + back + half, tip + back - half});
        drawFitted(painter_, {tip.x() - unit_ * 1.1, tip.y() - unit_ * 0.8, unit_, unit_ * 0.6},
                   arrow.label, fontAt(0.32, !isFaint), toneOf(arrow.ink).ink,
                   Qt::AlignRight | Qt::AlignVCenter);
    }

private:
    QRectF placed(const QRectF& box) const {
        return {origin_ + box.topLeft() * unit_, box.size() * unit_};
    }

    double lineWidth() const { return std::max(1.2, unit_ / 30); }

    /// Small cells keep legible letters, as far as they have room.
    QFont fontAt(double share, bool isBold) const {
        QFont font = fontOf(isBold ? TextRole::Strong : TextRole::Body);
        const double least = std::min<double>(scaled(13), unit_ * 0.55);
        font.setPixelSize(static_cast<int>(std::lround(std::max({unit_ * share, least, 6.0}))));
        return font;
    }

    Tone toneOf(Diagram::Ink ink) const {
        const auto only = [&](const QColor& colour) { return Tone{colour, colours_.card, colour}; };
        switch (ink) {
        case Diagram::Ink::Faint:
            return {colours_.muted, colours_.card, colours_.faint};
        case Diagram::Ink::Win:
            return colours_.win;
        case Diagram::Ink::Loss:
            return colours_.loss;
        case Diagram::Ink::First:
            return only(colourOfPlayer(0, colours_));
        case Diagram::Ink::Second:
            return only(colourOfPlayer(1, colours_));
        case Diagram::Ink::Wood:
            return colours_.wood;
        case Diagram::Ink::Error:
            return only(colours_.error);
        case Diagram::Ink::Plain:
            break;
        }
        return {colours_.text, colours_.neutral.soft, colours_.text};
    }

    QPainter& painter_;
    const Colours& colours_;
    double unit_;
    QPointF origin_;
};

} // namespace

void paintDiagram(QPainter& painter, const QRectF& area, const Diagram& diagram,
                  const Colours& colours) {
    if (area.isEmpty()) {
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const DiagramPainter pen(painter, area, diagram.bounds, colours);
    const auto drawEach = [&](const auto& items) {
        for (const auto& item : items) {
            pen.draw(item);
        }
    };
    drawEach(diagram.brackets);
    drawEach(diagram.pieces);
    drawEach(diagram.arrows);
    drawEach(diagram.notes);
    painter.restore();
}

} // namespace lastmove
