#pragma once

#include <QProxyStyle>

namespace lastmove {

/// The room round a tab's text, in scaled pixels.
inline constexpr int tabPadding = 22;

/// Fusion with flat, rounded controls. A style, as a style sheet would block live changes of
/// font and palette.
class FlatStyle : public QProxyStyle {
public:
    FlatStyle();

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                            QPainter* painter, const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option,
                    const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returned) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override;

private:
    void drawComboBox(const QStyleOptionComplex& option, QPainter& painter) const;
    void drawSlider(const QStyleOptionComplex& option, QPainter& painter,
                    const QWidget* widget) const;
};

} // namespace lastmove
