#include "ui/panes/practice/score_card.h"

#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/label.h"
#include "ui/model/practice/exercise_text.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove {

ScoreCard::ScoreCard(QWidget& series)
    : total_(new Label(TextRole::Strong)),
      kinds_(new Label(TextRole::Small, Label::Ink::Muted)),
      reset_(new Chip) {
    total_->setObjectName("practice-total");
    kinds_->setObjectName("practice-kinds");
    reset_->setObjectName("practice-reset");
    QBoxLayout* scores = column(nullptr, 0, 0);
    scores->addWidget(total_);
    scores->addWidget(kinds_);
    QBoxLayout* layout = row(this, 8, 14);
    layout->addWidget(&series);
    layout->addLayout(scores, 1);
    layout->addWidget(reset_);
    connect(reset_, &Chip::clicked, this, &ScoreCard::resetToggled);
}

void ScoreCard::showRecord(const PracticeRecord& record, bool canUndoReset) {
    const LevelRecord& level = record.current();
    const PracticeScore total = level.total();

    total_->say(total.asked == 0
                    ? Tr::tr("No answers yet")
                    : Tr::tr("Right: %1 of %2").arg(number(total.right), number(total.asked)));
    QStringList kinds{Tr::tr("Right in a row: %1").arg(number(level.streak))};
    for (std::size_t kind = 0; kind < exerciseKindCount; ++kind) {
        // Not every game has every kind, so each waits for its first answer.
        if (const PracticeScore& score = level.scores.at(kind); score.asked > 0) {
            kinds << nameOf(static_cast<ExerciseKind>(kind)) + QChar::Nbsp + number(score.right) +
                         u'/' + number(score.asked);
        }
    }
    kinds_->say(kinds.join(" · "));
    reset_->setText(canUndoReset ? Tr::tr("Undo the reset") : Tr::tr("Reset progress"));
    reset_->setToolTip(Tr::tr("A reset clears this game’s scores at every level."));
    reset_->setEnabled(canUndoReset || record.levels != PracticeRecord().levels);
}

} // namespace lastmove
