#pragma once

#include <lastmove/position.h>

#include <QColor>
#include <QFont>
#include <QPalette>
#include <QSizeF>

#include <optional>

class QWidget;

namespace lastmove {

/// Contrast is for washed-out projectors, which lose pale tints and greys.
enum class Theme { Light, Dark, Contrast };

/// The colours of one meaning: text, the soft ground under it, and a solid fill.
struct Tone {
    QColor ink;
    QColor soft;
    QColor solid;
};

struct Colours {
    QColor window;
    QColor card;
    QColor border;
    QColor text;
    QColor muted;
    QColor faint;
    QColor onSolid;
    QColor highlight;
    QColor error;
    Tone win;
    Tone loss;
    Tone neutral;
    /// For things that are neither wins nor losses: lines in a chart, and each player.
    std::array<QColor, 5> series;
    /// What boards are made of.
    Tone cable;
    Tone wood;
    /// The grounds of a sheet's cells, by what they were read as.
    QColor positionCell;
    QColor answerCell;

    const Tone& of(std::optional<Outcome> outcome) const {
        if (!outcome) {
            return neutral;
        }
        return outcome == Outcome::Win ? win : loss;
    }
};

const Colours& coloursOf(Theme theme);
/// The theme that a palette belongs to, or is nearest.
Theme themeOf(const QPalette& palette);
/// Light or dark, as the desktop is. Ask before applyAppearance() replaces its palette.
Theme themeOfSystem();
const Colours& coloursOf(const QWidget& widget);
QPalette paletteOf(Theme theme);

enum class TextRole {
    Body,
    Small,
    Caption,
    Strong,
    Lead,
    Heading,
    Field,
    Headline,
    Code,
    LargeCode
};

/// At the current zoom.
QFont fontOf(TextRole role);
/// Gives a widget the role's font, now and at every later zoom.
void setTextRole(QWidget& widget, TextRole role);
/// A length that grows with the text: `pixels` at the usual size.
int scaled(double pixels);

/// The same for a size.
QSizeF scaledSize(double width, double height);

/// Installs the style, and sets the colours and text size of the whole application.
void applyAppearance(Theme theme, int zoomPercent);
/// The least zoom at which body text is this many pixels high.
int zoomForBodyText(double pixels);

} // namespace lastmove
