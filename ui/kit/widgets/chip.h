#pragma once

#include "ui/kit/theme/theme.h"

#include <QAbstractButton>

class QMenu;

namespace lastmove {

/// A flat, rounded button. It takes an outcome's colours, and is solid while checked.
class Chip : public QAbstractButton {
public:
    explicit Chip(const QString& text = {}, std::optional<Outcome> outcome = {});

    void setOutcome(std::optional<Outcome> outcome);
    void setSolid(bool solid);

    /// Opens a menu below the button.
    void drop(QMenu& menu) const;
    QSize sizeHint() const override;

protected:
    virtual void drawFace(QPainter& painter, const QColor& ink);
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::optional<Outcome> outcome_;
    bool solid_ = false;
};

} // namespace lastmove
