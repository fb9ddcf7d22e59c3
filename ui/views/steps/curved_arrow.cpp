#include "ui/views/steps/curved_arrow.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace lastmove {
namespace {

/// Where the line from a box's centre towards a point comes within `inset` of leaving it.
QPointF edgeTowards(const QRectF& box, QPointF point, double inset) {
    const QPointF way = point - box.center();
    const double share = std::max(std::abs(way.x()) / (box.width() / 2 - inset),
                                  std::abs(way.y()) / (box.height() / 2 - inset));
    return box.center() + way / std::max(share, 1.0);
}

} // namespace

void drawArrowBetween(QPainter& painter, const QRectF& from, const QRectF& to, const QColor& colour,
                      double width) {
    const QPointF way = to.center() - from.center();
    const double steps =
        std::max(std::abs(way.x()) / from.width(), std::abs(way.y()) / from.height());
    const double length = std::hypot(way.x(), way.y());
    const double bow = steps < 1.6 ? 0 : std::min(length * 0.35, from.height() * 1.5);
    const QPointF control =
        (from.center() + to.center()) / 2 + QPointF(-way.y(), way.x()) * bow / length;
    const double inset = std::min(width, from.height() / 8);
    const QPointF tip = edgeTowards(to, control, inset);
    const QLineF last(tip, bow > 0 ? control : from.center());
    const QPointF back = (last.p2() - tip) / last.length() * (4 + 1.8 * width);
    QPainterPath path(edgeTowards(from, control, 0));
    if (bow > 0) {
        path.quadTo(control, tip + back);
    } else {
        path.lineTo(tip + back * 0.8);
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(path, QPen(colour, width, Qt::SolidLine, Qt::FlatCap));
    const QPointF half(-back.y() * 0.6, back.x() * 0.6);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF{tip, tip + back + half, tip + back - half});
    painter.restore();
}

} // namespace lastmove
