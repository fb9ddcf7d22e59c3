#include "ui/check/findings_view.h"

#include "ui/text/tr.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/containers.h"

namespace lastmove {

FindingsView::FindingsView() : list_(column(nullptr, 0, 4)) {
    setObjectName("findings");
    auto* page = new QWidget;
    QBoxLayout* layout = column(page, 0, 0);
    layout->setContentsMargins(0, 0, 4, 0);
    layout->addLayout(list_);
    layout->addStretch(1);
    QScrollArea* scroller = scrolling(page);
    scroller->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    scroller->setMinimumHeight(110);
    column(this, 0, 0)->addWidget(scroller);
}

void FindingsView::clear() {
    clearLayout(*list_);
}

void FindingsView::addText(const QString& text, TextRole role, Label::Ink ink) {
    if (text.isEmpty()) {
        return;
    }
    auto* label = new Label(role, ink);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    list_->addWidget(label);
    label->say(text);
}

void FindingsView::addFinding(const Finding& finding, Label::Ink titleInk) {
    list_->addSpacing(list_->isEmpty() ? 0 : 6);
    addText(finding.title, list_->isEmpty() ? TextRole::Heading : TextRole::Strong, titleInk);
    addText(finding.reason);
    if (finding.position) {
        addButton("explain", Tr::tr("Show in the explainer"),
                  [this, position = *finding.position] { emit explainAsked(position); });
    }
}

void FindingsView::addButton(const QString& name, const QString& text, std::function<void()> act) {
    auto* button = new Chip(text, Outcome::Win);
    button->setObjectName(name);
    connect(button, &Chip::clicked, this, std::move(act));
    list_->addWidget(button);
    button->show();
}

} // namespace lastmove
