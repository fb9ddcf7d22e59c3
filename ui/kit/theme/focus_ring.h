#pragma once

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"

#include <QWidget>

namespace lastmove {

/// Whether the widget has the focus, for someone who moves it by keyboard.
inline bool showsFocus(const QWidget& widget) {
    return widget.hasFocus() && widget.window()->testAttribute(Qt::WA_KeyboardFocusChange);
}

/// For a view that draws itself. Does nothing unless it shows the focus.
inline void drawFocusRing(QPainter& painter, const QWidget& view) {
    if (showsFocus(view)) {
        drawBox(painter, view.rect(), 6, {}, coloursOf(view).win.solid, 2);
    }
}

} // namespace lastmove
