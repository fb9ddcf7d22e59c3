#pragma once

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"

namespace lastmove {

/// An item of a given list: a round coin in the middle of the box, widened for a long number.
inline void drawCoin(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
                     const Colours& colours) {
    const double side = std::min(box.width(), box.height());
    const double width =
        std::clamp(QFontMetricsF(font).horizontalAdvance(text) + side / 2, side, box.width());
    QRectF coin(0, 0, width, side);
    coin.moveCenter(box.center());
    drawBox(painter, coin, side / 2, colours.wood.soft, colours.wood.solid,
            std::max(1.2, side / 22));
    drawFitted(painter, coin.adjusted(side / 8, 0, -side / 8, 0), text, font, colours.text);
}

} // namespace lastmove
