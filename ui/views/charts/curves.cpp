#include "ui/views/charts/curves.h"

#include "ui/kit/theme/drawing.h"
#include "ui/views/charts/plot.h"

#include <QPainter>

#include <algorithm>

namespace lastmove::charts {
namespace {

/// Dots leave the top left corner free. A rising line leaves that and the bottom right one, and a
/// small chart has room for only one row in each.
QRectF keyRow(const ChartData& data, const QRectF& area, std::size_t index, QSizeF size) {
    const bool takesBoth = data.shape == ChartData::Shape::Line;
    const double depth = real(takesBoth ? index / 2 : index) * size.height() + 2;
    QRectF row(area.topLeft() + QPointF(scaled(6), depth), size);
    if (takesBoth && index % 2 == 1) {
        row.moveBottomRight(area.bottomRight() - QPointF(0, depth));
    }
    return row;
}

QPolygonF lineOf(const Curve& curve, const ChartData& data, const Plot& plot) {
    const double end = data.mark(data.size - 1).x;
    QPolygonF line;
    for (int pixel = 0; pixel <= plot.area().width(); pixel += 4) {
        const double x = std::clamp(plot.xAt(plot.area().left() + pixel), data.x.first, end);
        line << plot.pointOf({x, curve.at(x)});
    }
    return line;
}

} // namespace

void drawCurves(QPainter& painter, const ChartData& data, const Plot& plot,
                const Colours& colours) {
    const QRectF& area = plot.area();
    const QFont font = fontOf(TextRole::Caption);
    const QFontMetricsF metrics(font);
    const double sample = scaled(18);
    painter.save();
    painter.setClipRect(area, Qt::IntersectClip);
    for (std::size_t index = 0; index < data.curves.size() && data.size > 0; ++index) {
        const Curve& curve = data.curves[index];
        const double width = std::min(sample + metrics.horizontalAdvance(curve.name()) + scaled(6),
                                      area.width() * 0.78);
        const QRectF key = keyRow(data, area, index, {width, metrics.height()});
        const QColor& colour = colours.series.at(index);
        painter.setPen(
            QPen(colour, scaled(14) / 10.0, index == 0 ? Qt::DashLine : Qt::DotLine, Qt::FlatCap));
        painter.drawPolyline(lineOf(curve, data, plot));
        painter.drawLine(
            QLineF(key.left(), key.center().y(), key.left() + sample, key.center().y()));
        drawFitted(painter, key.adjusted(sample + scaled(4), 0, 0, 0), curve.name(), font, colour,
                   Qt::AlignLeft | Qt::AlignVCenter);
    }
    painter.restore();
}

} // namespace lastmove::charts
