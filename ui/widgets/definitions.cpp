#include "ui/widgets/definitions.h"

#include "ui/text/glossary.h"
#include "ui/text/tr.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/label.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QScreen>

namespace lastmove {
namespace {

void addTerm(QBoxLayout& layout, const Term& term) {
    const auto add = [&](const QString& text, TextRole role, Label::Ink ink) {
        auto* label = new Label(role, ink);
        label->setText(text);
        layout.addWidget(label);
    };
    add(term.name, TextRole::Heading, Label::Ink::Text);
    add(term.definition, TextRole::Body, Label::Ink::Text);
    add(Tr::tr("Example: %1").arg(term.example), TextRole::Body, Label::Ink::Muted);
}

} // namespace

void showDefinition(const QString& termId, QWidget& anchor) {
    auto* popup = new Popup(anchor);
    popup->setObjectName("definition");
    QBoxLayout* layout = column(popup, 14, 6);
    for (const Term& term : glossary()) {
        if (term.id == termId) {
            addTerm(*layout, term);
        }
    }
    const int width = scaled(380);
    popup->open({width, layout->heightForWidth(width)});
}

void showGlossary(QWidget& parent) {
    auto* dialog = new QDialog(&parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Definitions"));
    auto* page = new QWidget;
    QBoxLayout* terms = column(page, 8, 4);
    for (const Term& term : glossary()) {
        addTerm(*terms, term);
        terms->addSpacing(12);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QBoxLayout* layout = column(dialog, 12, 8);
    QScrollArea* scroller = scrolling(page);
    scroller->setFocusPolicy(Qt::StrongFocus);
    layout->addWidget(scroller);
    layout->addWidget(buttons);
    dialog->resize(QSize(scaled(560), scaled(600)).boundedTo(parent.size()));
    dialog->open();
}

} // namespace lastmove
