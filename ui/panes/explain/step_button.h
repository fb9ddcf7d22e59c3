#pragma once

#include "ui/kit/widgets/chip.h"

namespace lastmove {

/// A button with a drawn arrow, which does not depend on the fonts installed.
class StepButton : public Chip {
public:
    enum class Glyph { Single, Double, ToEnd };

    StepButton(Glyph glyph, bool backwards) : glyph_(glyph), backwards_(backwards) {}

    QSize sizeHint() const override { return {scaled(34), scaled(27)}; }

protected:
    void drawFace(QPainter& painter, const QColor& ink) override;

private:
    Glyph glyph_;
    bool backwards_;
};

} // namespace lastmove
