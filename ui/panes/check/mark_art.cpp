#include "ui/panes/check/mark_art.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/canvas.h"

namespace lastmove::check {

void drawMark(QPainter& painter, const QRectF& box, CellMark mark, const Colours& colours) {
    const double size = scaled(10) / 4.0;
    const QPointF centre(box.right() - scaled(5.5), box.top() + scaled(6));
    const auto stroke = [&](std::initializer_list<QPointF> points) {
        QPolygonF line;
        for (const QPointF point : points) {
            line << centre + point * size;
        }
        painter.drawPolyline(line);
    };
    painter.setRenderHint(QPainter::Antialiasing);
    if (mark == CellMark::Right) {
        painter.setPen(QPen(colours.muted, 1.4));
        stroke({{-1, 0}, {-0.3, 0.8}, {1, -0.9}});
        return;
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colours.error, 2, mark == CellMark::Carried ? Qt::DotLine : Qt::SolidLine));
    painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), scaled(5), scaled(5));
    painter.setPen(QPen(colours.error, 1.6));
    if (mark == CellMark::Carried) {
        stroke({{-1.2, 0}, {0.8, 0}});
        stroke({{-0.1, -0.9}, {0.8, 0}, {-0.1, 0.9}});
    } else if (mark == CellMark::Slip) {
        stroke({{-1, -0.8}, {0.7, 0.9}});
        stroke({{-1, 0.9}, {0.7, -0.8}});
    }
}

QWidget* sampleOf(CellMark mark, const QString& name) {
    auto* sample =
        new Canvas([mark](QPainter& painter, const QRectF& area, const Colours& colours) {
            const QRectF cell(QPointF(), scaledSize(26, 26));
            const double factor = area.width() / cell.width();
            painter.translate(area.topLeft());
            painter.scale(factor, factor);
            drawBox(painter, cell, scaled(5), colours.neutral.soft);
            drawMark(painter, cell, mark, colours);
        });
    sample->setFixedSize(scaled(60), scaled(60));
    sample->setAccessibleName(name);
    return sample;
}

} // namespace lastmove::check
