#include "ui/kit/widgets/canvas.h"

#include "ui/kit/widgets/accessible.h"

namespace lastmove {

Canvas::Canvas(Paint paint) : paint_(std::move(paint)) {
    setAccessibleRole(*this, QAccessible::Graphic);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

Picture Canvas::picture(const QString& title) const {
    return pictureOf(title, size(), paint_);
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paint_(painter, QRectF(rect()).adjusted(2, 2, -2, -2), coloursOf(*this));
}

} // namespace lastmove
