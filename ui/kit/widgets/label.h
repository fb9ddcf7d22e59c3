#pragma once

#include "ui/kit/theme/theme.h"

#include <QLabel>

#include <map>
#include <tuple>

namespace lastmove {

/// Wrapping text that is never mistaken for markup.
class Label : public QLabel {
public:
    enum class Ink { Text, Muted, Error };

    explicit Label(TextRole role = TextRole::Body, Ink ink = Ink::Text);

    void setInk(Ink ink);
    /// Hides the label while there is nothing to say.
    void say(const QString& text);
    /// For our own markup only. Links to terms open their definitions.
    void setRichText(const QString& html);
    /// Plain text, with its mathematics typeset.
    void sayTypeset(const QString& text);
    /// How something that the user asked for went.
    void report(const QString& text, bool failed);

    /// Remembered, as Qt sets the text again for each of the many times that a layout asks.
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// What `heights_` were measured for.
    mutable std::tuple<QString, QFont, Qt::TextFormat, QSize> measured_;
    mutable std::map<int, int> heights_;
};

/// A label that stays on one line.
Label* oneLineLabel(TextRole role = TextRole::Body, Label::Ink ink = Label::Ink::Text);

/// Plain text as a tooltip, which Qt would otherwise guess to be markup.
QString plainToolTip(const QString& text);

} // namespace lastmove
