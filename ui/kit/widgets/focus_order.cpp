#include "ui/kit/widgets/focus_order.h"

#include <QLayout>
#include <QWidget>

#include <algorithm>

namespace lastmove {
namespace {

void addLaidOut(const QLayout& layout, QWidgetList& widgets) {
    for (int index = 0; index < layout.count(); ++index) {
        if (QLayoutItem* item = layout.itemAt(index); item->widget() != nullptr) {
            widgets << item->widget();
        } else if (item->layout() != nullptr) {
            addLaidOut(*item->layout(), widgets);
        }
    }
}

void collect(QWidget& widget, std::vector<QWidget*>& order) {
    // Tab goes on from where the focus is, even if only a click could put it there.
    if (&widget == widget.window()->focusWidget() ||
        ((widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr)) {
        order.push_back(&widget);
    }
    QWidgetList children;
    if (widget.layout() != nullptr) {
        addLaidOut(*widget.layout(), children);
    }
    for (QWidget* child : widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (!children.contains(child)) {
            children << child;
        }
    }
    for (QWidget* child : children) {
        if (child->isVisible() && child->isEnabled() && !child->isWindow()) {
            collect(*child, order);
        }
    }
}

/// The first control near one that has just been hidden or disabled.
QWidget* firstNear(const QWidget* hidden, QWidget* otherwise) {
    for (QWidget* around = hidden->parentWidget(); around != nullptr;
         around = around->parentWidget()) {
        const std::vector<QWidget*> controls =
            around->isVisible() ? focusOrder(*around) : std::vector<QWidget*>();
        if (!controls.empty()) {
            return controls.front();
        }
    }
    return otherwise;
}

} // namespace

std::vector<QWidget*> focusOrder(QWidget& root) {
    std::vector<QWidget*> order;
    collect(root, order);
    return order;
}

bool moveFocusIn(QWidget& window, bool forwards) {
    std::vector<QWidget*> order = focusOrder(window);
    if (order.empty()) {
        return false;
    }
    if (!forwards) {
        std::ranges::reverse(order);
    }
    const auto here = std::ranges::find(order, window.focusWidget());
    QWidget* next = here == order.end() || here + 1 == order.end() ? order.front() : *(here + 1);
    if (here == order.end() && window.focusWidget() != nullptr) {
        next = firstNear(window.focusWidget(), next);
    }
    window.setAttribute(Qt::WA_KeyboardFocusChange);
    next->setFocus(forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace lastmove
