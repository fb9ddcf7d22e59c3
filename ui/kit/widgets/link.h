#pragma once

#include "ui/kit/widgets/chip.h"

#include <QSize>

namespace lastmove {

/// A button that looks like text, for what is only wanted now and then.
class Link : public Chip {
public:
    enum class Ink { Blue, Muted };

    explicit Link(Ink ink = Ink::Blue);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {scaled(30), sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Ink ink_;
};

/// "▸ text" or "▾ text", for a link that folds something.
QString foldText(const QString& text, bool isOpen);

} // namespace lastmove
