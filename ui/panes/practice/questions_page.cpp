#include "ui/panes/practice/questions_page.h"

#include "solvers/practice/another_try.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/export_button.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/link.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/practice/exercise_text.h"
#include "ui/model/practice/practice_book.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/files.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"
#include "ui/panes/practice/exercise_view.h"
#include "ui/panes/practice/record_view.h"
#include "ui/panes/practice/round_dots.h"
#include "ui/panes/practice/scratch_table.h"
#include "ui/panes/practice/summary_view.h"

#include <QApplication>
#include <QComboBox>

namespace lastmove {

QuestionsPage::QuestionsPage(SceneStore& store, PracticeBook& book, const FileChooser& files)
    : Pane(store),
      book_(book),
      jobs_(new JobRunner(this)),
      level_(new QComboBox),
      dots_(new RoundDots),
      recordLink_(new Link),
      export_(new ExportButton(files, {[this] { return fileNameFor(problem().id()) + "-question"; },
                                       [this] { return exercise_->picture(); }})),
      trouble_(new Label(TextRole::Small, Label::Ink::Error)),
      exercise_(new ExerciseView),
      summaryView_(new SummaryView),
      recordView_(new RecordView) {
    level_->setObjectName("practice-level");
    recordLink_->setObjectName("practice-record");
    trouble_->setObjectName("practice-trouble");
    for (const QString& id : exerciseLevelIds()) {
        level_->addItem(QString(), id);
    }
    level_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    // After a click on it, keys still answer the question.
    level_->setFocusPolicy(Qt::TabFocus);
    layOut();
    connectViews();
    showView();
}

void QuestionsPage::layOut() {
    QBoxLayout* where = row(nullptr, 0, 10);
    where->addWidget(level_);
    where->addWidget(dots_);
    where->addStretch();
    QBoxLayout* tools = row(nullptr, 0, 6);
    tools->addWidget(recordLink_);
    tools->addWidget(export_);
    tools->setAlignment(Qt::AlignLeft);
    auto* head = new Reflow(480);
    head->box().addLayout(where, 1);
    head->box().addLayout(tools);

    auto* card = new Card;
    QBoxLayout* inside = column(card, 16, 10);
    inside->addWidget(head);
    inside->addWidget(trouble_);
    inside->addWidget(new ProgressStrip(*jobs_));
    for (QWidget* view : QWidgetList{exercise_, summaryView_, recordView_}) {
        inside->addWidget(view, 1);
    }
    column(this, 0, 0)->addWidget(card);
}

void QuestionsPage::connectViews() {
    connect(level_, &QComboBox::activated, this, [this](int index) {
        PracticeRecord changed = record();
        changed.level = static_cast<ExerciseLevel>(index);
        book_.setRecord(scene().game, changed);
        showScene();
    });
    connect(recordLink_, &Chip::clicked, this, [this] {
        showsRecord_ = !showsRecord_;
        recordView_->showRecord(record(), beforeReset_.has_value());
        showView();
        focusView();
    });

    connect(exercise_, &ExerciseView::answered, this, &QuestionsPage::scoreAnswer);
    connect(exercise_, &ExerciseView::anotherTryWanted, this, &QuestionsPage::askAnotherTry);
    connect(exercise_, &ExerciseView::nextWanted, this, [this] {
        focusView();
        goOn();
    });
    connect(exercise_, &ExerciseView::explanationWanted, &store(), &SceneStore::explain);
    connect(&exercise_->scratch(), &ScratchTable::edited, this, [this] {
        PracticeRecord changed = record();
        changed.current().scratch = exercise_->scratch().notes();
        book_.setRecordUnsaved(scene().game, changed);
    });

    connect(summaryView_, &SummaryView::missChosen, this, [this](std::size_t question) {
        showQuestion(question);
        focusView();
    });
    connect(summaryView_, &SummaryView::nextLevelWanted, this,
            [this] { leaveRound(summary_.value().nextLevel.value()); });
    connect(summaryView_, &SummaryView::anotherRoundWanted, this,
            [this] { leaveRound(record().level); });
    connect(summaryView_, &SummaryView::revisitWanted, this, &QuestionsPage::revisit);
    connect(summaryView_, &SummaryView::nextChapterWanted, this, &QuestionsPage::nextChapterAsked);

    connect(recordView_, &RecordView::roundChosen, this, &QuestionsPage::chooseRound);
    connect(recordView_, &RecordView::resetToggled, this, &QuestionsPage::toggleReset);
}

PracticeRecord QuestionsPage::record() const {
    return book_.record(scene().game);
}

QuestionsPage::Place QuestionsPage::place() const {
    const PracticeRecord now = record();
    return {scene().game, now.series(), now.round(), now.answered()};
}

void QuestionsPage::keep(const PracticeRecord& changed) {
    book_.setRecord(scene().game, changed);
    shown_ = place();
}

void QuestionsPage::showScene() {
    if (refreshes(shown_, place())) {
        beforeReset_.reset();
        loadRound();
    }
}

void QuestionsPage::loadRound() {
    const PracticeRecord now = record();
    round_.clear();
    question_.reset();
    summary_.reset();
    exercise_->clear();
    exercise_->scratch().setNotes(now.current().scratch);
    recordView_->showRecord(now, beforeReset_.has_value());
    showView();
    jobs_->start(
        [game = problem().game, series = now.series(), round = now.round()](
            const Control& control) { return exerciseRound(game, series, round, control); },
        [this](std::vector<Exercise> round) {
            // Out of sight, the page has not followed a change of game. It will when it is shown.
            if (shown_ != place()) {
                shown_.reset();
                return;
            }
            round_ = std::move(round);
            seen_ = round_;
            goOn();
        });
}

void QuestionsPage::goOn() {
    jobs_->drop();
    const PracticeRecord now = record();
    if (!now.isRoundOver()) {
        showQuestion(now.answered());
        return;
    }
    question_.reset();
    summary_ = summariseRound(problem().game, now, round_);
    showView();
    emit roundFinished();
}

void QuestionsPage::showQuestion(Count question) {
    const PracticeRecord now = record();
    const Exercise& exercise = round_.at(question);
    question_ = question;
    isAnotherTry_ = false;
    summary_.reset();
    exercise_->ask(problem(), now.level, exercise);
    if (const std::optional<FirstTry> first = now.tryAt(question)) {
        // The answer comes from a file, which anyone may have edited.
        const bool fits = first->answer && fitsExercise(exercise, *first->answer);
        exercise_->showAnswer(fits ? first->answer : std::nullopt);
    }
    showView();
}

void QuestionsPage::showView() {
    QWidget* wanted = summary_ ? static_cast<QWidget*>(summaryView_) : exercise_;
    if (showsRecord_) {
        wanted = recordView_;
    }
    wanted->show();
    retranslate();
    // The focus is handed over first, as hiding its widget would send it off the page.
    for (QWidget* view : QWidgetList{exercise_, summaryView_, recordView_}) {
        if (view != wanted && view->isAncestorOf(QApplication::focusWidget())) {
            wanted->setFocus();
        }
        view->setVisible(view == wanted);
    }
    setFocusProxy(wanted);
    export_->setVisible(wanted == exercise_);
    export_->setEnabled(!exercise_->isEmpty());
}

void QuestionsPage::focusView() {
    focusProxy()->setFocus();
}

void QuestionsPage::scoreAnswer(const std::optional<ExerciseAnswer>& answer, bool right) {
    if (!isAnotherTry_) {
        PracticeRecord changed = record();
        changed.current().add(exercise_->exercise().kind, right, answer);
        beforeReset_.reset();
        keep(changed);
    }
    retranslate();
}

void QuestionsPage::askAnotherTry() {
    const ExerciseSeries series = record().series();
    focusView();
    jobs_->start(
        [game = problem().game, series, missed = exercise_->exercise(), seen = seen_,
         seed =
             series.seed + record().current().next * 1'000 + seen_.size()](const Control& control) {
            return likeExercise(game, series.level, missed, seen, seed, control);
        },
        [this, asked = problem(), series](const Exercise& like) {
            seen_.push_back(like);
            isAnotherTry_ = true;
            exercise_->ask(asked, series.level, like);
            retranslate();
        });
}

void QuestionsPage::leaveRound(ExerciseLevel level) {
    PracticeRecord changed = record();
    changed.startRound(changed.round() + 1);
    changed.level = level;
    // The student asked for questions, and not for an old summary of that level.
    if (changed.isRoundOver()) {
        changed.startRound(changed.round() + 1);
    }
    keep(changed);
    loadRound();
    focusView();
}

void QuestionsPage::revisit() {
    const Revisit step = summary_.value().revisit.value();
    if (step == Revisit::Values) {
        store().showPage(Page::GrundyCourse);
        return;
    }
    if (isInCourse()) {
        emit revisitAsked(step);
        return;
    }
    const ExerciseFeedback missed =
        feedbackOn(problem(), record().level, round_.at(summary_->example), std::nullopt);
    Scene wanted = scene();
    wanted.moveTo(missed.reason.position);
    wanted.page =
        std::array{Page::Play, Page::Steps, Page::Solution}.at(static_cast<std::size_t>(step));
    wanted.method = missed.method;
    wanted.cursor = {};
    store().show(std::move(wanted));
}

void QuestionsPage::chooseRound(SeriesNumber series, Count seed, Count round) {
    PracticeRecord changed = record();
    changed.chosen = series;
    changed.of(series).setSeed(seed);
    // A round that is under way goes on, and one that is over starts again.
    if (round != changed.round() || changed.isRoundOver()) {
        changed.startRound(round);
    }
    keep(changed);
    showsRecord_ = false;
    loadRound();
    focusView();
}

void QuestionsPage::toggleReset() {
    const PracticeRecord now = record();
    keep(beforeReset_.value_or(now.cleared()));
    beforeReset_ = beforeReset_ ? std::nullopt : std::optional(now);
    loadRound();
}

QString QuestionsPage::heading() const {
    if (!question_) {
        return {};
    }
    const PracticeRecord now = record();
    QStringList parts;
    if (now.chosen == SeriesNumber::One) {
        parts << Tr::tr("Version %1 · %2 · seed %3")
                     .arg(number(now.round() + 1), nameOf(now.level),
                          QString::number(now.series().seed));
    }
    const QString question = number(*question_ + 1);
    parts << (isAnotherTry_ ? Tr::tr("Another try at question %1, not scored").arg(question)
                            : Tr::tr("Question %1 of %2").arg(question, number(round_.size())));
    parts << nameOf(exercise_->exercise().kind);
    return parts.join(" · ");
}

void QuestionsPage::retranslate() {
    const PracticeRecord now = record();
    for (int index = 0; index < level_->count(); ++index) {
        level_->setItemText(index, nameOf(static_cast<ExerciseLevel>(index)));
    }
    level_->setCurrentIndex(static_cast<int>(now.level));
    level_->setAccessibleName(Tr::tr("Level"));
    dots_->showRound(now, question_);
    recordLink_->setText(showsRecord_ ? Tr::tr("Back to the round") : Tr::tr("Scores and seeds"));
    trouble_->say(book_.trouble());
    exercise_->setTexts(heading(),
                        now.isRoundOver() ? Tr::tr("See the summary") : Tr::tr("Next question"));
    exercise_->retranslate();
    recordView_->retranslate();
    if (summary_) {
        summaryView_->showSummary(problem(), round_, *summary_, isInCourse());
    }
}

} // namespace lastmove
