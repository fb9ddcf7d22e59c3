#include "ui/kit/theme/theme.h"

#include "ui/kit/theme/flat_style.h"
#include "ui/kit/widgets/link.h"

#include <QApplication>
#include <QFontDatabase>
#include <QStyleHints>
#include <QWidget>

#include <cmath>

namespace lastmove {
namespace {

constexpr double usualPixelSize = 14;
constexpr const char* textRoleProperty = "textRole";

} // namespace

const Colours& coloursOf(Theme theme) {
    static const Colours light{.window = 0xf3f5f9,
                               .card = 0xffffff,
                               .border = 0xdfe4ed,
                               .text = 0x1b2230,
                               .muted = 0x596378,
                               .faint = 0xa9b2c3,
                               .onSolid = 0xffffff,
                               .highlight = 0xfff1bd,
                               .error = 0xb3202c,
                               .win = {0x0a66b0, 0xe0eefa, 0x0b6db8},
                               .loss = {0xad4703, 0xfdeada, 0xc24f04},
                               .neutral = {0x1b2230, 0xebeef4, 0x6b7690},
                               .series = {0x6b3fb5, 0x0b7a5b, 0xb0246f, 0x3d4659, 0x7a6400},
                               .cable = {0x085c45, 0xd9f1e8, 0x178a6a},
                               .wood = {0x553a1c, 0xf0e2c8, 0xa8824f},
                               .positionCell = 0xd9f1e8,
                               .answerCell = 0xece5fb};
    static const Colours dark{.window = 0x11151c,
                              .card = 0x1b212b,
                              .border = 0x303948,
                              .text = 0xe9edf4,
                              .muted = 0xa3aec1,
                              .faint = 0x5c677b,
                              .onSolid = 0x11151c,
                              .highlight = 0x4a4017,
                              .error = 0xff9aa0,
                              .win = {0x7cc0f8, 0x1a3652, 0x5aadf2},
                              .loss = {0xffab69, 0x492b14, 0xf59342},
                              .neutral = {0xe9edf4, 0x2a3240, 0x8d99af},
                              .series = {0xbb9cf5, 0x5fd4ae, 0xf58cc3, 0xc5cddb, 0xdcc65a},
                              .cable = {0x8fe6c9, 0x17392f, 0x3fb894},
                              .wood = {0xf0dcb8, 0x453621, 0xb08d5c},
                              .positionCell = 0x17392f,
                              .answerCell = 0x322a52};
    static const Colours contrast{.window = 0xffffff,
                                  .card = 0xffffff,
                                  .border = Qt::black,
                                  .text = Qt::black,
                                  .muted = 0x1c1c1c,
                                  .faint = 0x5a5a5a,
                                  .onSolid = 0xffffff,
                                  .highlight = 0xffe600,
                                  .error = 0x9b0010,
                                  .win = {0x00286b, 0x9cc8ff, 0x003f9e},
                                  .loss = {0x5c1d00, 0xffb46b, 0xa33600},
                                  .neutral = {Qt::black, 0xd0d0d0, 0x333333},
                                  .series = {0x4b0f9e, 0x005537, 0x93004f, Qt::black, 0x574700},
                                  .cable = {0x002e1f, 0x9be0c4, 0x005f43},
                                  .wood = {0x2b1800, 0xe6c58c, 0x5e3c0c},
                                  .positionCell = 0x9be0c4,
                                  .answerCell = 0xd5c2ff};
    if (theme == Theme::Contrast) {
        return contrast;
    }
    return theme == Theme::Dark ? dark : light;
}

Theme themeOf(const QPalette& palette) {
    const Colours& contrast = coloursOf(Theme::Contrast);
    if (palette.color(QPalette::Window) == contrast.window &&
        palette.color(QPalette::Link) == contrast.win.ink) {
        return Theme::Contrast;
    }
    return palette.color(QPalette::Window).lightness() < 128 ? Theme::Dark : Theme::Light;
}

Theme themeOfSystem() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    // Windows 10 keeps a light palette in its dark mode.
    if (QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark) {
        return Theme::Dark;
    }
#endif
    return themeOf(QApplication::palette());
}

const Colours& coloursOf(const QWidget& widget) {
    return coloursOf(themeOf(widget.palette()));
}

QPalette paletteOf(Theme theme) {
    const Colours& colours = coloursOf(theme);
    QPalette palette(colours.neutral.soft, colours.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.faint);
    }
    palette.setColor(QPalette::Base, colours.card);
    palette.setColor(QPalette::AlternateBase, colours.window);
    palette.setColor(QPalette::ToolTipBase, colours.card);
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::BrightText, colours.error);
    palette.setColor(QPalette::Link, colours.win.ink);
    palette.setColor(QPalette::Highlight, colours.win.solid);
    palette.setColor(QPalette::HighlightedText, colours.onSolid);
    return palette;
}

int scaled(double pixels) {
    const int size = QApplication::font().pixelSize();
    return static_cast<int>(std::lround(size > 0 ? pixels * size / usualPixelSize : pixels));
}

QSizeF scaledSize(double width, double height) {
    return QSize(scaled(width), scaled(height));
}

QFont fontOf(TextRole role) {
    QFont font = QApplication::font();
    const auto sized = [&](double pixels, QFont::Weight weight) {
        font.setPixelSize(scaled(pixels));
        font.setWeight(weight);
        return font;
    };
    switch (role) {
    case TextRole::Small:
        return sized(12.6, QFont::Normal);
    case TextRole::Caption:
        return sized(12, QFont::DemiBold);
    case TextRole::Strong:
        return sized(14, QFont::DemiBold);
    case TextRole::Lead:
        return sized(16.6, QFont::Normal);
    case TextRole::Heading:
        return sized(17, QFont::DemiBold);
    case TextRole::Field:
        return sized(20, QFont::DemiBold);
    case TextRole::Headline:
        return sized(23, QFont::Bold);
    case TextRole::Code:
    case TextRole::LargeCode:
        font.setFamilies(
            {"DejaVu Sans Mono", QFontDatabase::systemFont(QFontDatabase::FixedFont).family()});
        return sized(role == TextRole::Code ? 14 : 19, QFont::Normal);
    case TextRole::Body:
        break;
    }
    return sized(14, QFont::Normal);
}

void setTextRole(QWidget& widget, TextRole role) {
    widget.setProperty(textRoleProperty, static_cast<int>(role));
    widget.setFont(fontOf(role));
}

void applyAppearance(Theme theme, int zoomPercent) {
    if (dynamic_cast<FlatStyle*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new FlatStyle);
    }
    QFont font;
    // DejaVu has the symbols that Inter lacks, which saves a slow search of every font.
    // Chinese fonts are named so that a Japanese one, whose shapes differ, is not picked instead.
    font.setFamilies({"Inter", "DejaVu Sans", "Noto Sans CJK SC", "Microsoft YaHei", "PingFang SC",
                      "WenQuanYi Micro Hei",
                      QFontDatabase::systemFont(QFontDatabase::GeneralFont).family()});
    font.setPixelSize(static_cast<int>(std::lround(usualPixelSize * zoomPercent / 100)));
    QApplication::setFont(font);
    QApplication::setPalette(paletteOf(theme));
    for (QWidget* widget : QApplication::allWidgets()) {
        if (const QVariant role = widget->property(textRoleProperty); role.isValid()) {
            widget->setFont(fontOf(static_cast<TextRole>(role.toInt())));
        }
    }
}

int zoomForBodyText(double pixels) {
    return static_cast<int>(std::ceil(std::ceil(pixels) * 100 / usualPixelSize));
}

} // namespace lastmove
