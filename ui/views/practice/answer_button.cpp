#include "ui/views/practice/answer_button.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/text/tr.h"
#include "ui/views/practice/answer_marks.h"

#include <QPainter>

namespace lastmove {

void AnswerButton::setName(const QString& name) {
    name_ = name;
    setRight(right_);
}

void AnswerButton::setRight(std::optional<bool> right) {
    right_ = right;
    if (!right) {
        setText(name_);
        setAccessibleDescription({});
        return;
    }
    setText(name_ + (*right ? " ✓" : " ✗"));
    setAccessibleDescription(*right ? Tr::tr("Right.") : Tr::tr("Not quite."));
}

QSize AnswerButton::sizeHint() const {
    return keepsRoom_
               ? QSize(fontMetrics().horizontalAdvance(name_ + " ✓") + scaled(28), scaled(44))
               : Chip::sizeHint();
}

void AnswerButton::paintEvent(QPaintEvent* event) {
    if (!right_) {
        Chip::paintEvent(event);
        return;
    }
    const Colours& colours = coloursOf(*this);
    const QColor ink = answerInk(*right_, colours);
    QPainter painter(this);
    drawBox(painter, rect(), scaled(8), colours.card, ink, hasFocus() ? 3.5 : 2);
    drawFace(painter, ink);
}

} // namespace lastmove
