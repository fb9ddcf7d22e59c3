#pragma once

#include "ui/kit/widgets/containers.h"
#include "ui/model/practice/practice_record.h"

namespace lastmove {

class Chip;
class Label;

/// The scores on one game at the chosen level.
class ScoreCard : public Card {
    Q_OBJECT

public:
    /// `series` chooses the level, and starts the row.
    explicit ScoreCard(QWidget& series);

    void showRecord(const PracticeRecord& record, bool canUndoReset);

signals:
    /// To reset, or to take a reset back.
    void resetToggled();

private:
    Label* total_;
    Label* kinds_;
    Chip* reset_;
};

} // namespace lastmove
