#pragma once

#include "ui/model/figures/figure.h"

#include <QWidget>

namespace lastmove {

class Chip;
class Label;

/// Steps through the figures of a proof. It holds their words, and its owner
/// shows their picture.
class ProofSteps : public QWidget {
    Q_OBJECT

public:
    ProofSteps();

    /// In the current language. It stays at its step unless the figures have changed.
    void showFigures(const QStringList& ids);
    QString title() const { return frames_[step_ / 2].first; }
    const course::Diagram& diagram() const;

signals:
    void stepped();

private:
    void showStep(std::size_t step);

    QStringList ids_;
    /// Each under its figure's title.
    std::vector<std::pair<QString, course::Frame>> frames_;
    /// Two for each frame: posed, and settled.
    std::size_t step_ = 0;
    Label* text_;
    Label* counter_;
    Chip* back_;
    Chip* next_;
};

} // namespace lastmove
