#pragma once

#include "ui/model/practice/practice_record.h"

#include <QWidget>

namespace lastmove {

/// A dot for each question of the round, with a tick or a cross for its first try.
class RoundDots : public QWidget {
public:
    RoundDots();

    /// `current` is the question on show, if any.
    void showRound(const PracticeRecord& record, std::optional<Count> current);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<std::optional<bool>> marks_;
    std::optional<Count> current_;
};

} // namespace lastmove
