#include "ui/panes/practice/summary_view.h"

#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/flow_layout.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/link.h"
#include "ui/model/practice/exercise_text.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove {

SummaryView::SummaryView()
    : score_(new Label(TextRole::Headline)),
      advice_(new Label(TextRole::Lead)),
      missesTitle_(new Label(TextRole::Caption, Label::Ink::Muted)),
      misses_(column(nullptr, 0, 2)),
      nextLevel_(new Chip),
      revisit_(new Chip),
      another_(new Chip),
      nextChapter_(new Chip) {
    setObjectName("practice-summary");
    score_->setObjectName("summary-score");
    advice_->setObjectName("summary-advice");
    nextLevel_->setObjectName("summary-next-level");
    revisit_->setObjectName("summary-revisit");
    another_->setObjectName("summary-another-round");
    nextChapter_->setObjectName("next-chapter");
    auto* buttons = new QWidget;
    auto* flow = new FlowLayout(buttons);
    for (Chip* chip : {nextLevel_, revisit_, another_, nextChapter_}) {
        setTextRole(*chip, TextRole::Strong);
        flow->addWidget(chip);
    }
    QBoxLayout* layout = column(this, 0, 12);
    layout->addSpacing(8);
    layout->addWidget(score_);
    layout->addWidget(advice_);
    layout->addWidget(buttons);
    layout->addSpacing(8);
    layout->addWidget(missesTitle_);
    layout->addLayout(misses_);
    layout->addStretch();

    connect(nextLevel_, &Chip::clicked, this, &SummaryView::nextLevelWanted);
    connect(revisit_, &Chip::clicked, this, &SummaryView::revisitWanted);
    connect(another_, &Chip::clicked, this, &SummaryView::anotherRoundWanted);
    connect(nextChapter_, &Chip::clicked, this, &SummaryView::nextChapterWanted);
}

void SummaryView::showSummary(const Problem& problem, const std::vector<Exercise>& round,
                              const RoundSummary& summary, bool inCourse) {
    score_->say(Tr::tr("Right at the first try: %1 of %2")
                    .arg(number(summary.score.right), number(summary.score.asked)));
    advice_->say(adviceOn(summary, inCourse));
    another_->setText(Tr::tr("Another round"));
    nextChapter_->setText(Tr::tr("Next: Code it"));
    nextChapter_->setVisible(inCourse);
    nextLevel_->setVisible(summary.nextLevel.has_value());
    revisit_->setVisible(summary.revisit.has_value());
    Chip* advised = inCourse ? nextChapter_ : another_;
    if (summary.nextLevel) {
        nextLevel_->setText(Tr::tr("Go on to %1").arg(nameOf(*summary.nextLevel)));
        advised = nextLevel_;
    } else if (summary.revisit) {
        revisit_->setText(revisitLabel(*summary.revisit, inCourse));
        advised = revisit_;
    }
    for (Chip* chip : {nextLevel_, revisit_, another_, nextChapter_}) {
        chip->setSolid(chip == advised);
    }
    advised->setAccessibleDescription(score_->text() + u'\n' + advice_->text());
    setFocusProxy(advised);
    listMisses(problem, round, summary.missed);
}

void SummaryView::listMisses(const Problem& problem, const std::vector<Exercise>& round,
                             const std::vector<std::size_t>& missed) {
    missesTitle_->say(missed.empty() ? QString()
                                     : Tr::tr("These were missed. Choose one to see it again."));
    clearLayout(*misses_);
    for (const std::size_t question : missed) {
        const Exercise& exercise = round.at(question);
        QStringList parts{number(question + 1) + ". " + nameOf(exercise.kind)};
        if (exercise.kind != ExerciseKind::FillTable) {
            parts << problem.words->describe(exercise.position);
        }
        auto* link = new Link;
        link->setObjectName(QStringLiteral("summary-miss-%1").arg(question + 1));
        link->setText(parts.join(" · "));
        connect(link, &Chip::clicked, this, [this, question] { emit missChosen(question); });
        misses_->addWidget(link);
    }
}

} // namespace lastmove
