#include "ui/views/lessons/diagram_painter.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/player_colour.h"
#include "ui/kit/theme/theme.h"
#include "ui/views/lessons/label_growth.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>
#include <vector>

namespace lastmove {
namespace {

using course::Diagram;

class DiagramPainter {
public:
    DiagramPainter(QPainter& painter, const QRectF& area, const QRectF& bounds,
                   const Colours& colours)
        : painter_(painter),
          area_(area),
          colours_(colours),
          unit_(std::min({area.width() / bounds.width(), area.height() / bounds.height(),
                          static_cast<double>(scaled(62))})),
          origin_(area.center() - bounds.center() * unit_) {}

    void draw(const Diagram::Piece& piece) {
        const Tone tone = toneOf(piece.ink);
        const double inset = unit_ * 0.05;
        const QRectF box = placed(piece.box).adjusted(inset, inset, -inset, -inset);
        obstacles_.push_back(box);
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
        // A small cell gives more of itself to its letter.
        const double share = std::clamp(scaled(23) / unit_, 0.44, 0.64);
        drawFitted(painter_, box.adjusted(inset, 0, -inset, 0), piece.text, fontAt(share, true),
                   piece.shape == Diagram::Shape::Disc ? colours_.onSolid : tone.ink);
    }

    void draw(const Diagram::Note& note) {
        const bool isFaint = note.ink == Diagram::Ink::Faint;
        labels_.push_back({note.text, placed(note.box), note.alignment,
                           fontAt(isFaint ? 0.3 : 0.34, !isFaint), toneOf(note.ink).ink});
    }

    void draw(const Diagram::Bracket& bracket) {
        const QRectF box =
            placed({bracket.left + 0.06, bracket.y, bracket.right - bracket.left - 0.12, 0.2});
        painter_.setPen(QPen(colours_.muted, lineWidth()));
        painter_.drawPolyline(
            QPolygonF{box.bottomLeft(), box.topLeft(), box.topRight(), box.bottomRight()});
        obstacles_.push_back(box);
        const QRectF above(box.left() - unit_ / 3, box.top() - unit_ * 0.75,
                           box.width() + 2 * unit_ / 3, unit_ * 0.7);
        labels_.push_back(
            {bracket.text, above, Qt::AlignCenter, fontAt(0.34, true), colours_.text});
    }

    void draw(const Diagram::Arrow& arrow) {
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
        constexpr int samples = 40;
        for (int sample = 0; sample <= samples; ++sample) {
            const QPointF point = path.pointAtPercent(1.0 * sample / samples);
            obstacles_.emplace_back(point - QPointF(width, width) / 2, QSizeF(width, width));
        }
        // Short of the next cell's arrow, so that two labels never touch.
        const QRectF beside(tip.x() - unit_ * 0.92, tip.y() - unit_ * 0.8, unit_ * 0.82,
                            unit_ * 0.6);
        labels_.push_back({arrow.label, beside, Qt::AlignRight | Qt::AlignVCenter,
                           fontAt(0.32, !isFaint), toneOf(arrow.ink).ink});
    }

    /// Last, when it is known what room they have. They stay smaller than the letters in the cells.
    void drawLabels() {
        const int wanted = std::clamp(static_cast<int>(unit_ * 0.52), scaled(14), scaled(20));
        growLabels(labels_, obstacles_, area_, wanted);
        for (const FigureLabel& label : labels_) {
            painter_.setFont(label.font);
            painter_.setPen(label.colour);
            painter_.drawText(label.ink(), Qt::AlignCenter | Qt::TextDontClip, label.text);
        }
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
    QRectF area_;
    const Colours& colours_;
    double unit_;
    QPointF origin_;
    std::vector<FigureLabel> labels_;
    /// All that is drawn so far, which labels must keep off.
    std::vector<QRectF> obstacles_;
};

} // namespace

void paintDiagram(QPainter& painter, const QRectF& area, const Diagram& diagram,
                  const Colours& colours) {
    if (area.isEmpty()) {
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    DiagramPainter pen(painter, area, diagram.bounds, colours);
    const auto drawEach = [&](const auto& items) {
        for (const auto& item : items) {
            pen.draw(item);
        }
    };
    drawEach(diagram.brackets);
    drawEach(diagram.pieces);
    drawEach(diagram.arrows);
    drawEach(diagram.notes);
    pen.drawLabels();
    painter.restore();
}

} // namespace lastmove
