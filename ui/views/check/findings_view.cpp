#include "ui/views/check/findings_view.h"

#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/choice_card.h"
#include "ui/kit/widgets/containers.h"
#include "ui/model/text/tr.h"

namespace lastmove::check {

FindingsView::FindingsView() : list_(column(nullptr, 0, 4)) {
    setObjectName("findings");
    auto* page = new QWidget;
    page_ = column(page, 0, 0);
    page_->setContentsMargins(0, 0, 4, 0);
    page_->addLayout(list_);
    page_->addStretch(1);
    scroller_ = scrolling(page);
    scroller_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    scroller_->setMinimumHeight(110);
    column(this, 0, 0)->addWidget(scroller_);
    followFocus(*scroller_);
}

void FindingsView::setFooter(QWidget* footer) {
    page_->insertWidget(1, footer);
}

void FindingsView::clear() {
    firstChoice_ = nullptr;
    clearLayout(*list_);
}

void FindingsView::addGap() {
    list_->addSpacing(8);
}

void FindingsView::addChoice(const QString& name, const QString& text, const QString& detail,
                             std::function<void()> act) {
    auto* card = new ChoiceCard(text, detail);
    card->setObjectName(name);
    connect(card, &ChoiceCard::clicked, this, std::move(act));
    list_->addSpacing(2);
    list_->addWidget(card);
    card->show();
    if (firstChoice_ == nullptr) {
        firstChoice_ = card;
    }
}

bool FindingsView::focusFirstChoice() {
    if (firstChoice_ != nullptr) {
        firstChoice_->setFocus();
    }
    return firstChoice_ != nullptr;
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

void FindingsView::addFinding(const Finding& finding, QWidget* picture) {
    auto* title = new Label(TextRole::Strong);
    auto* reason = new Label;
    title->setText(finding.title);
    reason->setText(finding.reason);
    QBoxLayout* words = column(nullptr, 0, 2);
    words->addWidget(title);
    words->addWidget(reason);
    words->addStretch(1);
    auto* entry = new QWidget;
    QBoxLayout* layout = row(entry, 0, 12);
    layout->addWidget(picture, 0, Qt::AlignTop);
    layout->addLayout(words, 1);
    list_->addSpacing(scaled(10));
    list_->addWidget(entry);
    entry->show();
}

void FindingsView::addWidget(QWidget* widget) {
    list_->addWidget(widget);
    widget->show();
}

void FindingsView::addButton(const QString& name, const QString& text, std::function<void()> act) {
    auto* button = new Chip(text, Outcome::Win);
    button->setObjectName(name);
    connect(button, &Chip::clicked, this, std::move(act));
    // Unaligned, its fixed width would be the one that the texts are measured at.
    list_->addWidget(button, 0, Qt::AlignLeft);
    button->show();
}

} // namespace lastmove::check
