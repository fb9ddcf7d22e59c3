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

void ProblemButton::setMarks(const QString& before, const QString& after) {
    before_ = before;
    after_ = after;
    setAccessibleDescription((before + u' ' + topics_ + u' ' + after).simplified());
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
    QRectF inside = QRectF(rect()).adjusted(10, scaled(5), -6, -scaled(6));
    const auto drawMark = [&](const QString& mark, Qt::Alignment side) {
        const QColor usual = isChecked() ? colours.win.ink : colours.muted;
        drawFitted(painter, inside, mark, fontOf(TextRole::Small),
                   mark == u"✓" ? colours.series[1] : usual, side | Qt::AlignVCenter);
    };
    drawMark(before_, Qt::AlignLeft);
    drawMark(after_, Qt::AlignRight);
    inside.adjust(before_.isEmpty() ? 0 : scaled(20), 0,
                  after_.isEmpty()
                      ? 0
                      : -QFontMetricsF(fontOf(TextRole::Small)).horizontalAdvance(after_ + "  "),
                  0);
    drawFitted(painter, inside, title_, fontOf(TextRole::Strong),
               isChecked() ? colours.win.ink : colours.text,
               Qt::AlignLeft | (topics_.isEmpty() ? Qt::AlignVCenter : Qt::AlignTop));
    drawFitted(painter, inside, topics_, fontOf(TextRole::Small), colours.muted,
               Qt::AlignLeft | Qt::AlignBottom);
}

} // namespace lastmove
