#pragma once

#include "solvers/steps/run.h"
#include "ui/kit/widgets/containers.h"

#include <QTimer>

class QComboBox;
class QLineEdit;
class QSlider;

namespace lastmove {

class Chip;
class Label;

/// The controls that move through a run. Its actions are for the menu bar too.
class Transport : public Card {
    Q_OBJECT

public:
    /// `last` ends its row.
    explicit Transport(QWidget& last);

    /// A null run disables the controls. While a question is `posed`, stepping on passes it.
    void showCursor(std::shared_ptr<const steps::Run> run, steps::Cursor cursor, bool posed);
    void focusNext();
    void retranslate();
    void pause();
    /// The arrows, Home, End and Space. Returns whether the key was one of them.
    bool handleKey(const QKeyEvent& event);

signals:
    void moved(lastmove::steps::Cursor cursor);
    void passed();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    enum Control { First, PreviousCell, Previous, RunOrPause, Next, NextCell, Last, ControlCount };

    void makeButtons();
    void layOut(QWidget& last);
    void act(Control control);
    void runOrPause();
    void moveTo(steps::Cursor cursor);
    void tick();
    Count cellsPerNotch() const;
    int notchOf(steps::Cursor cursor) const;
    steps::Cursor cursorAt(int notch) const;
    void jump();
    void enableControls();
    void labelControls();

    std::shared_ptr<const steps::Run> run_;
    bool posed_ = false;
    steps::Cursor cursor_;
    QTimer clock_;
    std::array<Chip*, ControlCount> buttons_{};
    QSlider* scrubber_;
    Label* jumpLabel_;
    QLineEdit* jump_;
    Label* jumpError_;
    QComboBox* speed_;
};

} // namespace lastmove
