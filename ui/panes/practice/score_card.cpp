#include "ui/panes/practice/score_card.h"

#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/label.h"
#include "ui/model/practice/exercise_text.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove {

ScoreCard::ScoreCard()
    : heading_(new Label(TextRole::Caption, Label::Ink::Muted)),
      total_(new Label(TextRole::Heading)),
      streak_(new Label(TextRole::Small, Label::Ink::Muted)),
      reset_(new Chip) {
    total_->setObjectName("practice-total");
    reset_->setObjectName("practice-reset");
    QBoxLayout* layout = column(this, 14, 8);
    layout->addWidget(heading_);
    layout->addWidget(total_);
    layout->addWidget(streak_);
    while (rows_.size() < exerciseKindCount) {
        const auto [name, score] =
            rows_.emplace_back(new Label(TextRole::Small), oneLineLabel(TextRole::Caption));
        QBoxLayout* line = row(nullptr, 0, 6);
        line->addWidget(name, 1);
        line->addWidget(score);
        layout->addLayout(line);
    }
    layout->addStretch();
    layout->addWidget(reset_);
    connect(reset_, &Chip::clicked, this, &ScoreCard::resetToggled);
}

void ScoreCard::showRecord(const PracticeRecord& record, bool canUndoReset) {
    const LevelRecord& level = record.current();
    const PracticeScore total = level.total();
    heading_->say(Tr::tr("Your progress · %1").arg(nameOf(record.series.level)));
    total_->say(total.asked == 0
                    ? Tr::tr("No answers yet")
                    : Tr::tr("Right: %1 of %2").arg(number(total.right), number(total.asked)));
    streak_->say(Tr::tr("Right in a row: %1").arg(number(level.streak)));
    for (std::size_t kind = 0; kind < exerciseKindCount; ++kind) {
        const PracticeScore& score = level.scores.at(kind);
        // Not every game has every kind, so a row waits for its first answer.
        const bool asked = score.asked > 0;
        rows_[kind].first->say(asked ? nameOf(static_cast<ExerciseKind>(kind)) : QString());
        rows_[kind].second->say(asked ? number(score.right) + u'/' + number(score.asked)
                                      : QString());
    }
    reset_->setText(canUndoReset ? Tr::tr("Undo the reset") : Tr::tr("Reset progress"));
    reset_->setToolTip(Tr::tr("A reset clears this game’s scores at every level."));
    reset_->setEnabled(canUndoReset || record.levels != PracticeRecord().levels);
}

} // namespace lastmove
