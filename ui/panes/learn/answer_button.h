#pragma once

#include "ui/kit/widgets/chip.h"

namespace lastmove {

/// A large button for one answer, which is marked once it has been chosen.
class AnswerButton : public Chip {
public:
    enum class Mark { None, Right, Wrong };

    explicit AnswerButton(std::optional<Outcome> outcome);

    /// Plain text.
    void setLabel(const QString& label);
    void setMark(Mark mark);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void drawFace(QPainter& painter, const QColor& ink) override;

private:
    QString label_;
    Mark mark_ = Mark::None;
};

} // namespace lastmove
