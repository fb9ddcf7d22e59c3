#include "ui/panes/solver/solver_pane.h"

#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/link.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/input_error.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"
#include "ui/panes/solver/chip_row.h"
#include "ui/panes/solver/position_editor.h"

#include <QResizeEvent>

namespace lastmove {

SolverPane::SolverPane(SceneStore& store)
    : Pane(store),
      solving_(new JobRunner(this)),
      measuring_(new JobRunner(this)),
      editor_(new PositionEditor(store)),
      headline_(oneLineLabel(TextRole::Field)),
      reason_(new Label(TextRole::Small)),
      choices_(new ChipRow),
      details_(new Link),
      progress_(new ProgressStrip(*solving_)),
      remark_(new Label(TextRole::Small, Label::Ink::Muted)),
      facts_(new Label),
      moreMoves_(new ChipRow) {
    headline_->setObjectName("headline");
    reason_->setObjectName("reason");
    details_->setObjectName("details");
    facts_->setObjectName("facts");

    QBoxLayout* top = row(nullptr, 0, 12);
    top->addWidget(editor_);
    top->addWidget(headline_);
    top->addWidget(reason_, 1);
    top->addWidget(choices_);
    top->addWidget(details_);
    auto* card = new Card;
    column(this, 0, 0)->addWidget(card);
    QBoxLayout* layout = column(card, 0, 4);
    layout->setContentsMargins(14, 6, 12, 6);
    layout->addLayout(top);
    layout->addWidget(progress_);
    layout->addWidget(new ProgressStrip(editor_->search()));
    layout->addWidget(facts_);
    layout->addWidget(new ProgressStrip(*measuring_));
    layout->addWidget(remark_);
    layout->addWidget(moreMoves_);

    connect(editor_, &PositionEditor::errorChanged, this, [this] {
        // While the next answer is moments away, the last one stays, so that nothing flickers.
        if (editor_->error() || solving_->state() != JobRunner::State::Running) {
            showVerdict();
        }
    });
    connect(solving_, &JobRunner::becameSlow, this, &SolverPane::showVerdict);
    connect(&editor_->search(), &JobRunner::becameSlow, this, &SolverPane::showVerdict);
    connect(choices_, &ChipRow::chosen, this, &SolverPane::choose);
    connect(moreMoves_, &ChipRow::chosen, this, &SolverPane::choose);
    connect(details_, &Link::clicked, this, [this] {
        isUnfolded_ = !isUnfolded_;
        measure();
        showVerdict();
    });
}

void SolverPane::showScene() {
    if (refreshes(asked_, std::tie(scene().game, scene().position))) {
        solve();
    }
    if (refreshes(hidden_,
                  std::tuple{scene().answersHidden(), scene().hideAnswers, scene().page})) {
        showVerdict();
    }
}

void SolverPane::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width()) {
        showVerdict();
    }
}

void SolverPane::solve() {
    answer_.reset();
    measures_ = {};
    measuring_->drop();
    solving_->start(
        [asked = problem(), position = scene().position](const Control& control) {
            return answerFor(asked, position, nullptr, control);
        },
        [this](Answer answer) {
            answer_ = std::move(answer);
            showVerdict();
            measure();
        });
}

void SolverPane::measure() {
    if (!isUnfolded_ || !answer_) {
        measuring_->drop();
        return;
    }
    measuring_->start([solver = problem().game.solver, position = scene().position](
                          const Control& control) { return solver->measure(position, control); },
                      [this](const Measures& measures) {
                          measures_ = measures;
                          showVerdict();
                      });
}

// They are always kept free, so that a longer reason does not move the page. The smallest window
// has no height to spare.
int SolverPane::linesForReason() const {
    return width() >= scaled(720) && width() < scaled(900) ? 3 : 2;
}

void SolverPane::showVerdict() {
    // While this pane is out of sight, the scene may have left its answer behind.
    if (asked_ != std::tie(scene().game, scene().position)) {
        return;
    }
    const bool isWaiting = editor_->search().state() != JobRunner::State::Idle;
    // The last position may still be being solved, but one bar is enough.
    progress_->setShows(isWaiting ? ProgressStrip::Shows::OnlyFailure
                                  : ProgressStrip::Shows::Everything);
    reason_->setMinimumHeight(linesForReason() * (reason_->fontMetrics().height() + 1));
    details_->setText(foldText(Tr::tr("Details"), isUnfolded_));
    if (answer_ && !editor_->error() && !isWaiting && !scene().answersHidden()) {
        showAnswer();
        return;
    }
    showQuestion();
    remark_->say(editor_->error() || isWaiting
                     ? Tr::tr("The page still shows the last position that could be read: %1.")
                           .arg(problem().words->describe(scene().position))
                     : QString());
}

void SolverPane::showQuestion() {
    const std::optional<InputError>& error = editor_->error();
    QString headline = Tr::tr("Who wins?");
    QString reason;
    if (editor_->search().state() != JobRunner::State::Idle) {
        reason = Tr::tr("A heap this large needs a proved period, so one has to be found first.");
    } else if (!editor_->ruleFault().isEmpty()) {
        headline.clear();
        reason = editor_->ruleFault();
    } else if (error) {
        headline.clear();
        reason = error->place.offset > 0 ? describeWithPlace(*error) : describe(*error);
    } else if (scene().hideAnswers) {
        reason = Tr::tr("%1 is to move. Turn off “Hide answers” to check yourself.")
                     .arg(problem().words->mover(scene().position.turn));
    } else if (scene().page == Page::Play) {
        reason = Tr::tr("The game below starts from this position. Explain shows its verdict.");
    } else if (scene().answersHidden()) {
        reason = Tr::tr("The verdict is hidden while you check your own work.");
    }
    headline_->say(headline);
    reason_->setInk(error ? Label::Ink::Error : Label::Ink::Muted);
    reason_->setText(reason);
    choices_->setChoices(error ? error->readings : QStringList(), std::nullopt);
    choices_->setMaximumWidth(width() / 3);
    choices_->setVisible(error && !error->readings.isEmpty());
    for (QWidget* each : QWidgetList{details_, facts_, moreMoves_}) {
        each->hide();
    }
}

void SolverPane::showAnswer() {
    const Words& words = *problem().words;
    const Worth worth = answer_->verdict.worth();
    // With a score, the moves listed are always good ones.
    const Outcome outcome = worth.score ? Outcome::Win : worth.outcome;
    headline_->say(words.headline(answer_->position, worth));
    reason_->setInk(Label::Ink::Text);
    reason_->say(words.reason(answer_->position, answer_->verdict));
    details_->show();
    facts_->setRichText(facts());
    facts_->setVisible(isUnfolded_ && !facts_->text().isEmpty());
    remark_->say(isUnfolded_ ? words.whyMovesDoNotMatter().value_or(QString()) : QString());
    // The two fields hold the parts' numbers crosswise.
    if (answer_->inSum && problem().game.rules.width == 2) {
        remark_->say(Tr::tr("The parts are %1.").arg(words.label(answer_->position)));
    }

    evidence_ = evidenceFor(*answer_, words);
    QStringList texts;
    for (const Evidence& each : evidence_) {
        texts << each.text;
    }
    for (ChipRow* each : {choices_, moreMoves_}) {
        each->setChoices(texts, outcome, truncationNote(*answer_, words).value_or(QString()));
    }
    const int forReason =
        reason_->fontMetrics().horizontalAdvance(reason_->text()) * 6 / (5 * linesForReason());
    const int forTheRest = editor_->sizeHint().width() + headline_->sizeHint().width() +
                           details_->sizeHint().width() + 76;
    const int forMoves = width() - forTheRest - forReason;
    const bool fitsTheRow =
        outcome == Outcome::Win && choices_->minimumSizeHint().width() <= forMoves;
    choices_->setMaximumWidth(std::max(forMoves, 0));
    choices_->setVisible(!texts.isEmpty() && fitsTheRow);
    moreMoves_->setVisible(!texts.isEmpty() && !fitsTheRow && isUnfolded_);
}

QString SolverPane::facts() const {
    QStringList facts;
    if (measures_.grundy) {
        facts
            << Tr::tr("<a href=\"term:grundy\">Grundy value</a> %1").arg(number(*measures_.grundy));
    }
    if (const std::optional<Score> score = answer_->verdict.worth().score) {
        facts << Tr::tr("The mover’s total less the other’s: %1").arg(signedNumber(*score));
    }
    if (measures_.remoteness) {
        facts << Tr::tr("<a href=\"term:remoteness\">Remoteness</a> %1")
                     .arg(number(*measures_.remoteness));
    }
    if (const std::optional<QString> note = contestNote(problem().game, answer_->position)) {
        facts << note->toHtmlEscaped();
    }
    return facts.join(" · ");
}

void SolverPane::choose(int index) {
    if (editor_->error()) {
        editor_->chooseReading(editor_->error()->readings.at(index));
    } else if (answer_) {
        Position position = answer_->position;
        for (const Move& move : evidence_.at(static_cast<std::size_t>(index)).moves) {
            position = problem().game.rules.after(std::move(position), move);
        }
        if (!problem().game.limits.refusal(position)) {
            store().goTo(std::move(position));
        }
    }
}

} // namespace lastmove
