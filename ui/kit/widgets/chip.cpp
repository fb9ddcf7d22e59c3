#include "ui/kit/widgets/chip.h"

#include "ui/kit/theme/drawing.h"

#include <QKeyEvent>
#include <QMenu>

namespace lastmove {

Chip::Chip(const QString& text, std::optional<Outcome> outcome) : outcome_(outcome) {
    setText(text);
    setTextRole(*this, TextRole::Caption);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Chip::setOutcome(std::optional<Outcome> outcome) {
    outcome_ = outcome;
    update();
}

void Chip::setSolid(bool solid) {
    solid_ = solid;
    update();
}

void Chip::drop(QMenu& menu) const {
    menu.popup(mapToGlobal(rect().bottomLeft()));
}

QSize Chip::sizeHint() const {
    const int height = font().pixelSize() * 9 / 4;
    return {fontMetrics().horizontalAdvance(text()) + height * 4 / 5, height};
}

void Chip::drawFace(QPainter& painter, const QColor& ink) {
    drawFitted(painter, rect(), text(), font(), ink);
}

void Chip::paintEvent(QPaintEvent* /*event*/) {
    const Colours& colours = coloursOf(*this);
    const bool solid = isEnabled() && (solid_ || isChecked());
    const Tone& tone = solid && !outcome_ ? colours.win : colours.of(outcome_);
    const bool hot = isEnabled() && underMouse();
    QPainter painter(this);
    drawBox(painter, rect(), scaled(8), solid ? tone.solid : tone.soft,
            hot ? tone.solid : QColor());
    if (hasFocus()) {
        drawBox(painter, rect(), scaled(8), {}, colours.text, 2);
    }
    const QColor ink = solid ? colours.onSolid : tone.ink;
    drawFace(painter, isEnabled() ? ink : colours.faint);
}

void Chip::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        click();
    } else if (event->key() == Qt::Key_Space || isCheckable()) {
        QAbstractButton::keyPressEvent(event);
    } else {
        // The arrows belong to the pane around the button.
        event->ignore();
    }
}

} // namespace lastmove
