#include "ui/views/practice/answer_marks.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"

namespace lastmove {

QColor answerInk(bool right, const Colours& colours) {
    return right ? colours.series[1] : colours.error;
}

void drawAnswerMark(QPainter& painter, const QRectF& box, bool right, const Colours& colours) {
    const QColor ink = answerInk(right, colours);
    drawBox(painter, box, scaled(6), {}, ink, 2);
    const double size = scaled(12);
    const QRectF badge(box.right() - size + 1, box.top() - 1, size, size);
    drawBox(painter, badge, size / 2, ink);
    QFont font = fontOf(TextRole::Caption);
    font.setPixelSize(scaled(9));
    drawFitted(painter, badge, right ? "✓" : "✗", font, colours.onSolid);
}

} // namespace lastmove
