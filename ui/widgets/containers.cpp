#include "ui/widgets/containers.h"

#include "ui/theme/drawing.h"
#include "ui/theme/theme.h"

#include <QScreen>

#include <algorithm>
#include <memory>

namespace lastmove {
namespace {

QBoxLayout* box(QBoxLayout::Direction direction, QWidget* owner, int margin, int spacing) {
    auto* layout = new QBoxLayout(direction, owner);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(spacing);
    return layout;
}

} // namespace

void Card::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Colours& colours = coloursOf(*this);
    drawBox(painter, rect(), 10, colours.card, colours.border);
}

Popup::Popup(QWidget& anchor) : QFrame(&anchor, Qt::Popup) {
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(QFrame::StyledPanel);
    setBackgroundRole(QPalette::Base);
}

void Popup::open(QSize size) {
    const QWidget& anchor = *parentWidget();
    const QRect room = anchor.window()->geometry();
    size = size.boundedTo(room.size());
    const QPoint below = anchor.underMouse() ? QCursor::pos() + QPoint(-20, 16)
                                             : anchor.mapToGlobal(anchor.rect().bottomLeft());
    setGeometry({QPoint(std::clamp(below.x(), room.left(), room.right() + 1 - size.width()),
                        std::clamp(below.y(), room.top(), room.bottom() + 1 - size.height())),
                 size});
    show();
}

QBoxLayout* column(QWidget* owner, int margin, int spacing) {
    return box(QBoxLayout::TopToBottom, owner, margin, spacing);
}

QBoxLayout* row(QWidget* owner, int margin, int spacing) {
    return box(QBoxLayout::LeftToRight, owner, margin, spacing);
}

QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setWidget(content);
    area->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    return area;
}

void clearLayout(QLayout& layout) {
    while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)}) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
    }
}

} // namespace lastmove
