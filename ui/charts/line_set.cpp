#include "ui/charts/line_set.h"

#include "ui/charts/plot.h"
#include "ui/theme/drawing.h"

#include <QPainter>

#include <algorithm>
#include <map>

namespace lastmove {

void drawLineSet(QPainter& painter, const ChartData& data, const Plot& plot,
                 const Colours& colours) {
    std::map<std::size_t, QPolygonF> lines;
    for (Count index = 0; index < data.size; ++index) {
        const Mark mark = data.mark(index);
        lines[mark.series] << plot.pointOf(mark);
    }
    const auto colourOf = [&](std::size_t series) {
        return colours.series.at(series % colours.series.size());
    };
    for (const auto& [series, line] : lines) {
        const auto dashes = static_cast<Qt::PenStyle>(Qt::SolidLine + static_cast<int>(series % 5));
        painter.setPen(QPen(colourOf(series), scaled(2), dashes, Qt::FlatCap, Qt::RoundJoin));
        painter.drawPolyline(line);
    }
    const QFont font = fontOf(TextRole::Caption);
    const QFontMetricsF metrics(font);
    std::vector<QRectF> taken;
    for (const auto& [series, line] : lines) {
        const QString name = data.seriesName(series);
        QRectF box(0, 0, metrics.horizontalAdvance(name) + scaled(6), metrics.height());
        box.moveBottomRight(line.back() + QPointF(scaled(3), -scaled(3)));
        box.moveLeft(std::max(box.left(), plot.area().left()));
        while (std::ranges::any_of(taken,
                                   [&](const QRectF& other) { return other.intersects(box); })) {
            box.translate(0, -2);
        }
        taken.push_back(box);
        drawBox(painter, {line.back() - QPointF(3.5, 3.5), QSizeF(7, 7)}, 3.5, colourOf(series));
        drawBox(painter, box, 3, colours.card);
        drawFitted(painter, box, name, font, colourOf(series));
    }
}

void drawCurves(QPainter& painter, const ChartData& data, const Plot& plot,
                const Colours& colours) {
    const QRectF& area = plot.area();
    const QFont font = fontOf(TextRole::Caption);
    const QFontMetricsF metrics(font);
    const double sample = scaled(18);
    double widest = 0;
    for (const Curve& curve : data.curves) {
        widest = std::max(widest, metrics.horizontalAdvance(curve.name()));
    }
    // In a corner that the marks leave free.
    QRectF key(area.left() + scaled(6), area.top(),
               std::min(sample + widest + scaled(6), area.width() - scaled(6)), metrics.height());
    if (data.shape == ChartData::Shape::Line) {
        key.moveBottomRight(area.bottomRight() -
                            QPointF(0, real(data.curves.size() - 1) * key.height() + 2));
    }
    painter.save();
    painter.setClipRect(area, Qt::IntersectClip);
    for (std::size_t index = 0; index < data.curves.size() && data.size > 0; ++index) {
        const Curve& curve = data.curves[index];
        const double end = data.mark(data.size - 1).x;
        QPolygonF line;
        for (int pixel = 0; pixel <= area.width(); pixel += 4) {
            const double x = std::clamp(plot.xAt(area.left() + pixel), data.x.first, end);
            line << plot.pointOf({x, curve.at(x)});
        }
        const QColor& colour = colours.series.at(index);
        painter.setPen(QPen(colour, 1.4, index == 0 ? Qt::DashLine : Qt::DotLine, Qt::FlatCap));
        painter.drawPolyline(line);

        painter.drawLine(
            QLineF(key.left(), key.center().y(), key.left() + sample, key.center().y()));
        const QRectF words = key.adjusted(sample + scaled(4), 0, 0, 0);
        drawFitted(painter, words, curve.name(), font, colour, Qt::AlignLeft | Qt::AlignVCenter);
        key.translate(0, key.height());
    }
    painter.restore();
}

} // namespace lastmove
