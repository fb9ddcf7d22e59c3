#include "ui/kit/widgets/link.h"

#include "ui/kit/theme/drawing.h"

namespace lastmove {

Link::Link(Ink ink) : ink_(ink) {
    setTextRole(*this, TextRole::Body);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
}

QSize Link::sizeHint() const {
    return {fontMetrics().horizontalAdvance(text()) + scaled(9),
            std::max(scaled(22), fontMetrics().height() + scaled(4))};
}

void Link::paintEvent(QPaintEvent* /*event*/) {
    const Colours& colours = coloursOf(*this);
    QPainter painter(this);
    if (hasFocus()) {
        drawBox(painter, rect(), scaled(5), {}, colours.text, 2);
    }
    QFont face = font();
    face.setUnderline(underMouse());
    drawFitted(painter, QRectF(rect()).adjusted(scaled(4), 0, 0, 0), text(), face,
               ink_ == Ink::Blue ? colours.win.ink : colours.muted,
               Qt::AlignLeft | Qt::AlignVCenter);
}

QString foldText(const QString& text, bool isOpen) {
    return (isOpen ? "▾ " : "▸ ") + text;
}

} // namespace lastmove
