#include "ui/kit/widgets/definitions.h"

#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/model/text/glossary.h"
#include "ui/model/text/tr.h"

namespace lastmove {

void showDefinition(const QString& termId, QWidget& anchor) {
    auto* popup = new Popup(anchor);
    popup->setObjectName("definition");
    QBoxLayout* layout = column(popup, 14, 6);
    const auto add = [&](const QString& text, TextRole role, Label::Ink ink) {
        auto* label = new Label(role, ink);
        label->setText(text);
        layout->addWidget(label);
    };
    for (const Term& term : glossary()) {
        if (term.id == termId) {
            add(term.name, TextRole::Heading, Label::Ink::Text);
            add(term.definition, TextRole::Body, Label::Ink::Text);
            add(Tr::tr("Example: %1").arg(term.example), TextRole::Body, Label::Ink::Muted);
        }
    }
    const int width = scaled(380);
    popup->open({width, layout->heightForWidth(width)});
}

} // namespace lastmove
