#include "ui/kit/widgets/problem_button.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"

namespace lastmove {

ProblemButton::ProblemButton() {
    setCheckable(true);
    setAutoExclusive(true);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ProblemButton::setTexts(const QString& title, const QString& topics) {
    // A lone "&", as in a formula, would make a shortcut of the next letter.
    setText(QString(title).replace(u'&', "&&"));
    title_ = title;
    topics_ = topics;
    setAccessibleDescription(topics);
    updateGeometry();
    update();
}

QSize ProblemButton::sizeHint() const {
    return {scaled(200), scaled(topics_.isEmpty() ? 34 : 46)};
}

void ProblemButton::paintEvent(QPaintEvent* /*event*/) {
    const Colours& colours = coloursOf(*this);
    const QColor idle = underMouse() ? colours.window : QColor();
    QPainter painter(this);
    drawBox(painter, rect(), 8, isChecked() ? colours.win.soft : idle,
            hasFocus() ? colours.text : QColor(), 2);
    const QRectF inside = QRectF(rect()).adjusted(10, scaled(5), -6, -scaled(6));
    drawFitted(painter, inside, title_, fontOf(TextRole::Strong),
               isChecked() ? colours.win.ink : colours.text,
               Qt::AlignLeft | (topics_.isEmpty() ? Qt::AlignVCenter : Qt::AlignTop));
    drawFitted(painter, inside, topics_, fontOf(TextRole::Small), colours.muted,
               Qt::AlignLeft | Qt::AlignBottom);
}

} // namespace lastmove
