#pragma once

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>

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

/// The font, made smaller until the text is no wider than this or could not be read.
inline QFont fittedFont(QFont font, const QString& text, double width) {
    constexpr int smallest = 6;
    // Widths are not quite in proportion to the size, so one step may not be enough.
    while (font.pixelSize() > smallest) {
        const double now = QFontMetricsF(font).horizontalAdvance(text);
        if (now <= std::max(width, 0.0)) {
            break;
        }
        font.setPixelSize(std::max(smallest, static_cast<int>(font.pixelSize() * width / now)));
    }
    return font;
}

/// One line of text, made smaller where it would not fit the box. Where that is not enough it is
/// cut short, so that it never runs into its neighbour.
inline void drawFitted(QPainter& painter, const QRectF& box, QString text, const QFont& font,
                       const QColor& colour, Qt::Alignment alignment = Qt::AlignCenter) {
    const QFont fitted = fittedFont(font, text, box.width());
    if (fitted.pixelSize() < font.pixelSize() && text.size() > 2) {
        text = QFontMetricsF(fitted).elidedText(text, Qt::ElideRight, box.width() + 1);
    }
    painter.setFont(fitted);
    painter.setPen(colour);
    painter.drawText(box, static_cast<int>(alignment) | Qt::TextDontClip, text);
}

} // namespace lastmove
