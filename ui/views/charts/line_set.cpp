#include "ui/views/charts/line_set.h"

#include "solvers/core/arithmetic.h"
#include "ui/kit/theme/drawing.h"
#include "ui/views/charts/plot.h"

#include <QPainter>

#include <algorithm>
#include <map>
#include <vector>

namespace lastmove::charts {

namespace {

int crossingsOf(const QRectF& box, const std::map<std::size_t, QPolygonF>& lines) {
    constexpr int pointsOnASegment = 12;
    int crossings = 0;
    for (const auto& [series, line] : lines) {
        for (qsizetype end = 1; end < line.size(); ++end) {
            for (int step = 0; step <= pointsOnASegment; ++step) {
                crossings += static_cast<int>(box.contains(
                    QLineF(line[end - 1], line[end]).pointAt(1.0 * step / pointsOnASegment)));
            }
        }
    }
    return crossings;
}

/// The lines rise, which mostly leaves the top left corner free. If not, the clearest place on the
/// right.
QRectF placeForKey(QSizeF size, const QRectF& area, const std::map<std::size_t, QPolygonF>& lines) {
    constexpr int heights = 12;
    std::vector<QRectF> places{{area.topLeft() + QPointF(scaled(6), 0), size}};
    for (int step = 0; step <= heights; ++step) {
        places.emplace_back(QPointF(area.right() - size.width(),
                                    area.top() + (area.height() - size.height()) * step / heights),
                            size);
    }
    return std::ranges::min(places, {}, [&](const QRectF& each) {
        return crossingsOf(each.adjusted(-4, -4, 4, 4), lines);
    });
}

} // namespace

void drawLineSet(QPainter& painter, const ChartData& data, const Plot& plot,
                 const Colours& colours) {
    std::map<std::size_t, QPolygonF> lines;
    for (Count index = 0; index < data.size; ++index) {
        const Mark mark = data.mark(index);
        lines[mark.series] << plot.pointOf(mark);
    }
    const QFont font = fontOf(TextRole::Caption);
    const QFontMetricsF metrics(font);
    const double sample = scaled(26);
    double widest = 0;
    for (const auto& [series, line] : lines) {
        widest = std::max(widest, metrics.horizontalAdvance(data.seriesName(series)));
    }
    QRectF key = placeForKey({std::min(sample + scaled(8) + widest, plot.area().width()),
                              metrics.height() * real(lines.size())},
                             plot.area(), lines);
    key.setHeight(metrics.height());
    for (const auto& [series, line] : lines) {
        const QColor& colour = colours.series.at(series % colours.series.size());
        const auto dashes = static_cast<Qt::PenStyle>(Qt::SolidLine + static_cast<int>(series % 5));
        painter.setPen(QPen(colour, scaled(2), dashes, Qt::FlatCap, Qt::RoundJoin));
        painter.drawPolyline(line);
        painter.drawLine(
            QLineF(key.left(), key.center().y(), key.left() + sample, key.center().y()));
        drawBox(painter, {line.back() - QPointF(3.5, 3.5), QSizeF(7, 7)}, 3.5, colour);
        drawFitted(painter, key.adjusted(sample + scaled(5), 0, 0, 0), data.seriesName(series),
                   font, colour, Qt::AlignLeft | Qt::AlignVCenter);
        key.translate(0, metrics.height());
    }
}

} // namespace lastmove::charts
