#include "ui/panes/learn/answer_button.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/text/tr.h"

#include <QPainter>

namespace lastmove {

AnswerButton::AnswerButton(std::optional<Outcome> outcome) : Chip({}, outcome) {
    setTextRole(*this, TextRole::Heading);
}

void AnswerButton::setLabel(const QString& label) {
    label_ = label;
    setText(QString(label).replace(u'&', "&&"));
    updateGeometry();
}

void AnswerButton::setMark(Mark mark) {
    mark_ = mark;
    const QString said = mark == Mark::Right ? Tr::tr("Right.") : Tr::tr("Not quite.");
    setAccessibleDescription(mark == Mark::None ? QString() : said);
    update();
}

// With room for the mark, so that no button moves under the pointer.
QSize AnswerButton::sizeHint() const {
    return {fontMetrics().horizontalAdvance(label_ + " ✓") + scaled(28), scaled(44)};
}

void AnswerButton::drawFace(QPainter& painter, const QColor& ink) {
    drawFitted(painter, rect(), label_, font(), ink);
}

void AnswerButton::paintEvent(QPaintEvent* event) {
    if (mark_ == Mark::None) {
        Chip::paintEvent(event);
        return;
    }
    const Colours& colours = coloursOf(*this);
    const bool isRight = mark_ == Mark::Right;
    const QColor ink = isRight ? colours.series[1] : colours.error;
    QPainter painter(this);
    drawBox(painter, rect(), scaled(8), colours.card, ink, hasFocus() ? 3.5 : 2);
    drawFitted(painter, rect(), label_ + (isRight ? " ✓" : " ✗"), font(), ink);
}

} // namespace lastmove
