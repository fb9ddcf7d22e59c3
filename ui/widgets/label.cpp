#include "ui/widgets/label.h"

#include "ui/widgets/definitions.h"

namespace lastmove {

Label::Label(TextRole role, Ink ink) {
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setTextRole(*this, role);
    setInk(ink);
    connect(this, &QLabel::linkActivated, this,
            [this](const QString& link) { showDefinition(link.section(u':', 1), *this); });
}

void Label::setInk(Ink ink) {
    const QPalette::ColorRole unusual =
        ink == Ink::Muted ? QPalette::PlaceholderText : QPalette::BrightText;
    setForegroundRole(ink == Ink::Text ? QPalette::WindowText : unusual);
}

void Label::say(const QString& text) {
    // A line must not break inside "n − k²" or "mod 5".
    setText(QString(text).replace(" − ", "\u00a0−\u00a0").replace("mod ", "mod\u00a0"));
    setHidden(text.isEmpty());
}

void Label::setRichText(const QString& html) {
    setTextFormat(Qt::RichText);
    if (html.contains("<a ")) {
        setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    }
    // Link colours are fixed when the text is parsed, so the same text must be parsed again.
    clear();
    setText(html);
}

Label* oneLineLabel(TextRole role, Label::Ink ink) {
    auto* label = new Label(role, ink);
    label->setWordWrap(false);
    return label;
}

QString plainToolTip(const QString& text) {
    return "<p style='white-space:pre'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace lastmove
