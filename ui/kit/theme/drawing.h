#pragma once

#include <QPainter>

namespace lastmove {

/// A rounded box; an invalid colour leaves out the fill or the outline.
inline void drawBox(QPainter& painter, const QRectF& box, double radius, const QColor& fill,
                    const QColor& outline = {}, double outlineWidth = 1) {
    const double inset = outline.isValid() ? outlineWidth / 2 : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter.setPen(outline.isValid() ? QPen(outline, outlineWidth) : QPen(Qt::NoPen));
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

/// One line of text, made smaller where it would not fit the box.
inline void drawFitted(QPainter& painter, const QRectF& box, const QString& text, QFont font,
                       const QColor& colour, Qt::Alignment alignment = Qt::AlignCenter) {
    const double width = QFontMetricsF(font).horizontalAdvance(text);
    if (width > box.width()) {
        font.setPixelSize(std::max(6, static_cast<int>(font.pixelSize() * box.width() / width)));
    }
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(box, static_cast<int>(alignment) | Qt::TextDontClip, text);
}

} // namespace lastmove
