#include "ui/kit/widgets/containers.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"

#include <QApplication>
#include <QCursor>
#include <QDialog>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLayoutItem>
#include <QScopedValueRollback>

#include <algorithm>
#include <memory>

namespace lastmove {
namespace {

/// Leaves the sideways arrows to the pane, as nothing here is meant to scroll sideways.
class PageScroller : public QScrollArea {
protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
            event->ignore();
        } else {
            QScrollArea::keyPressEvent(event);
        }
    }

    // Qt fits the content again at each of its resizes, without end if it rearranges itself to
    // suit.
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (isFitting_ && watched == widget() && event->type() == QEvent::Resize) {
            return false;
        }
        const QScopedValueRollback fitting(isFitting_, true);
        return QScrollArea::eventFilter(watched, event);
    }

private:
    bool isFitting_ = false;
};

QBoxLayout* box(QBoxLayout::Direction direction, QWidget* owner, int margin, int spacing) {
    auto* layout = new QBoxLayout(direction, owner);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(spacing);
    return layout;
}

} // namespace

void Card::paintEvent(QPaintEvent* event) {
    constexpr int radius = 10;
    QPainter painter(this);
    const Colours& colours = coloursOf(*this);
    // Most frames change only the inside, which is far quicker to fill than a rounded shape.
    if (rect().adjusted(radius / 2, radius / 2, -radius / 2, -radius / 2).contains(event->rect())) {
        painter.fillRect(event->rect(), colours.card);
    } else {
        drawBox(painter, rect(), radius, colours.card, colours.border);
    }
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

Reflow::Reflow(int least) : least_(least), box_(row(this, 0, 8)) {
    // Otherwise the row's own width would hold the window open, and it would never run short.
    setMinimumWidth(1);
}

void Reflow::setLeast(int least) {
    least_ = least;
    box_->setDirection(width() < scaled(least_) ? QBoxLayout::TopToBottom
                                                : QBoxLayout::LeftToRight);
}

bool Reflow::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange) {
        setLeast(least_);
    }
    return QWidget::event(event);
}

QBoxLayout* column(QWidget* owner, int margin, int spacing) {
    return box(QBoxLayout::TopToBottom, owner, margin, spacing);
}

QBoxLayout* row(QWidget* owner, int margin, int spacing) {
    return box(QBoxLayout::LeftToRight, owner, margin, spacing);
}

QScrollArea* scrolling(QWidget* content) {
    auto* area = new PageScroller;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(content);
    area->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    return area;
}

void followFocus(QScrollArea& area) {
    QObject::connect(qApp, &QApplication::focusChanged, &area, [&area](QWidget*, QWidget* now) {
        // Text that takes the focus at a click must not move from under the pointer.
        if (now != nullptr && area.isAncestorOf(now) && (now->focusPolicy() & Qt::TabFocus) != 0) {
            area.ensureWidgetVisible(now, 0, scaled(20));
        }
    });
}

void openReadingDialog(QWidget& parent, const QString& title, QWidget* content) {
    auto* dialog = new QDialog(parent.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QBoxLayout* layout = column(dialog, 12, 8);
    layout->addWidget(content, 1);
    layout->addWidget(buttons);
    dialog->resize(QSize(scaled(700), scaled(600)).boundedTo(parent.window()->size()));
    dialog->open();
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
