#include "ui/panes/explain/step_button.h"

#include <QPainter>

namespace lastmove {

void StepButton::drawFace(QPainter& painter, const QColor& ink) {
    const double unit = scaled(10) / 10.0;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    painter.scale(backwards_ ? -unit : unit, unit);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    const auto triangle = [&](double left) {
        painter.drawPolygon(QPolygonF{{left, -5}, {left + 8, 0}, {left, 5}});
    };
    switch (glyph_) {
    case Glyph::Single:
        triangle(-3);
        break;
    case Glyph::Double:
        triangle(-7);
        triangle(0);
        break;
    case Glyph::ToEnd:
        triangle(-5);
        painter.drawRect(QRectF(3, -5, 2, 10));
        break;
    }
}

} // namespace lastmove
