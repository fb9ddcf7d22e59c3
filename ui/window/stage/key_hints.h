#pragma once

#include <QTimer>
#include <QWidget>

class QGraphicsOpacityEffect;
class QPropertyAnimation;

namespace lastmove {

/// The strip at the foot of the stage that names the keys, and has buttons for a touch screen. It
/// fades after a moment, and comes back under the pointer.
class KeyHints : public QWidget {
    Q_OBJECT

public:
    KeyHints();

    void setText(const QString& text);
    /// Shows it for a moment.
    void flash();
    double opacity() const;

signals:
    void nextAsked();
    void backAsked();
    void leaveAsked();

protected:
    void enterEvent(QEnterEvent* event) override;

private:
    QWidget* text_;
    QGraphicsOpacityEffect* veil_;
    QPropertyAnimation* fading_;
    QTimer pause_;
};

} // namespace lastmove
