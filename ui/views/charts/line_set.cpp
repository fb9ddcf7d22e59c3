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
    const QFont font = fontOf(TextRole::Caption);
    const QFontMetricsF metrics(font);
    const double sample = scaled(26);
    // The lines rise, which leaves the top left corner free for the key.
    QRectF key(plot.area().topLeft() + QPointF(scaled(6), 0),
               QSizeF(plot.area().width(), metrics.height()));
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
