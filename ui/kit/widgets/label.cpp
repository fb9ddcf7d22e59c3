#include "ui/kit/widgets/label.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/focus_ring.h"
#include "ui/kit/widgets/definitions.h"
#include "ui/model/text/typeset.h"

#include <utility>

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
    setText(withFormulasUnbroken(text));
    setHidden(text.isEmpty());
}

void Label::sayTypeset(const QString& text) {
    setTextFormat(Qt::RichText);
    setText(typeset(text));
    setHidden(text.isEmpty());
}

void Label::report(const QString& text, bool failed) {
    setInk(failed ? Ink::Error : Ink::Muted);
    say(text);
}

int Label::heightForWidth(int width) const {
    const std::tuple now(text(), font(), textFormat(), minimumSize());
    if (std::exchange(measured_, now) != now) {
        heights_.clear();
    }
    const auto [place, isNew] = heights_.try_emplace(width);
    if (isNew) {
        place->second = QLabel::heightForWidth(width);
    }
    return place->second;
}

// Qt marks the link that has the focus with dots too faint to find.
void Label::paintEvent(QPaintEvent* event) {
    if (showsFocus(*this)) {
        QPainter painter(this);
        drawBox(painter, rect(), scaled(4), coloursOf(*this).highlight);
    }
    QLabel::paintEvent(event);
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
