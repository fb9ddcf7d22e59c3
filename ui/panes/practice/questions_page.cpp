#include "ui/panes/practice/questions_page.h"

#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/practice/practice_book.h"
#include "ui/model/scene/job_runner.h"
#include "ui/panes/practice/exercise_card.h"
#include "ui/panes/practice/score_card.h"
#include "ui/panes/practice/series_bar.h"

#include <utility>

namespace lastmove {

QuestionsPage::QuestionsPage(SceneStore& store, PracticeBook& book, const FileChooser& files)
    : Pane(store),
      book_(book),
      jobs_(new JobRunner(this)),
      card_(new ExerciseCard(files)),
      series_(new SeriesBar(store, book)),
      scores_(new ScoreCard(*series_)) {
    QBoxLayout* layout = column(this, 0, 6);
    layout->addWidget(new ProgressStrip(*jobs_));
    layout->addWidget(card_, 1);
    layout->addWidget(scores_);
    setFocusProxy(card_);

    connect(series_, &SeriesBar::changed, this, &QuestionsPage::showScene);
    connect(series_, &SeriesBar::entered, this, [this] { setFocus(); });
    connect(card_, &ExerciseCard::nextWanted, this, &QuestionsPage::askNext);
    connect(card_, &ExerciseCard::answered, this, [this](ExerciseKind kind, bool right) {
        PracticeRecord record = book_.record(scene().game);
        record.current().add(kind, right);
        beforeReset_.reset();
        keep(record);
    });
    connect(scores_, &ScoreCard::resetToggled, this, &QuestionsPage::toggleReset);
}

void QuestionsPage::showScene() {
    if (refreshes(shown_, std::pair(scene().game, book_.record(scene().game).series))) {
        roundNumber_.reset();
        beforeReset_.reset();
        askNext();
        retranslate();
    }
}

void QuestionsPage::askNext() {
    const PracticeRecord record = book_.record(scene().game);
    const Count next = record.current().next;
    const Count wanted = next / exercisesPerRound;
    const auto ask = [this, next, asked = problem()] {
        card_->ask(asked, round_.at(static_cast<std::size_t>(next % exercisesPerRound)), next + 1);
    };
    if (roundNumber_ == wanted) {
        jobs_->drop();
        ask();
        return;
    }
    card_->clear();
    jobs_->start(
        [game = problem().game, series = record.series, wanted](const Control& control) {
            return exerciseRound(game, series, wanted, control);
        },
        [this, wanted, ask](std::vector<Exercise> round) {
            round_ = std::move(round);
            roundNumber_ = wanted;
            ask();
        });
}

void QuestionsPage::keep(const PracticeRecord& record) {
    book_.setRecord(scene().game, record);
    scores_->showRecord(record, beforeReset_.has_value());
    series_->showTrouble();
}

void QuestionsPage::toggleReset() {
    const PracticeRecord now = book_.record(scene().game);
    const PracticeRecord next = beforeReset_.value_or(PracticeRecord{now.series});
    beforeReset_ = beforeReset_ ? std::nullopt : std::optional(now);
    keep(next);
    askNext();
}

void QuestionsPage::retranslate() {
    card_->retranslate();
    scores_->showRecord(book_.record(scene().game), beforeReset_.has_value());
}

} // namespace lastmove
