#pragma once

#include "ui/kit/widgets/chip.h"

namespace lastmove {

/// A large button for one answer. Once marked, it is outlined, and has a tick or a cross after its
/// name.
class AnswerButton : public Chip {
public:
    explicit AnswerButton(std::optional<Outcome> outcome) : Chip({}, outcome) {}

    void setName(const QString& name);
    /// Empty takes the mark away.
    void setRight(std::optional<bool> right);
    /// So that no button moves under the pointer, where there is another try.
    void keepRoomForMark() { keepsRoom_ = true; }

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString name_;
    std::optional<bool> right_;
    bool keepsRoom_ = false;
};

} // namespace lastmove
