#include "ui/views/charts/line_set.h"

#include "ui/kit/theme/drawing.h"
#include "ui/views/charts/plot.h"

#include <QPainter>

#include <algorithm>
#include <map>

namespace lastmove::charts {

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

} // namespace lastmove::charts
