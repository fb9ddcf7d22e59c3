#include "ui/kit/widgets/choice_card.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"

#include <QKeyEvent>

namespace lastmove {

ChoiceCard::ChoiceCard(const QString& name, const QString& detail) {
    setAccessibleName(name);
    setAccessibleDescription(detail);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    QBoxLayout* layout = column(this, 0, 2);
    layout->setContentsMargins(14, 10, 12, 10);
    for (const auto& [label, text] : {std::pair{new Label(TextRole::Strong), name},
                                      {new Label(TextRole::Small, Label::Ink::Muted), detail}}) {
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        layout->addWidget(label);
        label->say(text);
    }
}

void ChoiceCard::paintEvent(QPaintEvent* /*event*/) {
    const Colours& colours = coloursOf(*this);
    QPainter painter(this);
    if (hasFocus() || underMouse()) {
        drawBox(painter, rect(), scaled(9), colours.win.soft, colours.win.solid, 2);
    } else {
        drawBox(painter, rect(), scaled(9), colours.card, colours.faint, 1.5);
    }
}

void ChoiceCard::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        click();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

} // namespace lastmove
