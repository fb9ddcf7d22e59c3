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
    ScoreCard();

    void showRecord(const PracticeRecord& record, bool canUndoReset);

signals:
    /// To reset, or to take a reset back.
    void resetToggled();

private:
    Label* heading_;
    Label* total_;
    Label* streak_;
    /// For each kind of question, its name and its score.
    std::vector<std::pair<Label*, Label*>> rows_;
    Chip* reset_;
};

} // namespace lastmove
