#include "ui/panes/explain/steps_pane.h"

#include "solvers/steps/search_trace.h"
#include "ui/kit/widgets/export_button.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/link.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/files.h"
#include "ui/model/text/refusals.h"
#include "ui/model/text/tr.h"
#include "ui/panes/explain/aside_dialog.h"
#include "ui/panes/explain/code_view.h"
#include "ui/panes/explain/narration_card.h"
#include "ui/panes/explain/question_card.h"
#include "ui/panes/explain/transport.h"
#include "ui/views/steps/run_view.h"
#include "ui/views/steps/table_view.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>

namespace lastmove {
namespace {

/// The share of a search's calls that the memo saves.
double savingIn(const steps::Run& run) {
    const auto& search = dynamic_cast<const steps::SearchTrace&>(run);
    return 1 - real(search.totalCalls(true)) / real(search.totalCalls(false));
}

bool exampleShowsMemoBetter(const Problem& problem, const Walkthrough& walkthrough,
                            const steps::Run& run, const Control& control) {
    constexpr double worthSeeing = 0.15;
    return walkthrough.search && problem.game.rules.heaps && savingIn(run) < worthSeeing &&
           !walkthrough.limits.refusal(problem.example) &&
           savingIn(*steps::startRun(problem.game, walkthrough, problem.example, control)) >=
               worthSeeing;
}

} // namespace

StepsPane::StepsPane(SceneStore& store, const FileChooser& files)
    : Pane(store),
      jobs_(new JobRunner(this)),
      recurrence_(new Label(TextRole::Lead)),
      aside_(new Link),
      askFirst_(new QCheckBox),
      refusal_(new Label(TextRole::Lead, Label::Ink::Muted)),
      picture_(new steps::RunView),
      commentary_(new QWidget),
      narration_(new NarrationCard),
      question_(new QuestionCard),
      code_(new CodeView),
      export_(new ExportButton(files, {[this] {
                                           return fileNameFor(scene().game) + u'-' +
                                                  QString::fromStdString(walkthrough().method);
                                       },
                                       [this] { return picture_->picture(*traced_); }})),
      transport_(new Transport(*export_)) {
    recurrence_->setObjectName("recurrence");
    aside_->setObjectName("aside-link");
    askFirst_->setObjectName("ask-first");
    refusal_->setObjectName("refusal");
    refusal_->setAlignment(Qt::AlignCenter);
    setTextRole(*aside_, TextRole::Small);
    setTextRole(*askFirst_, TextRole::Small);
    layOut();
    setFocusProxy(transport_);

    connect(aside_, &Link::clicked, this, &StepsPane::followAsideLink);
    connect(askFirst_, &QCheckBox::clicked, this, [this](bool ask) {
        progress_ = {};
        const bool atEnd = run_ && run_->clamped(scene().cursor) == run_->last();
        this->store().edit([&](Scene& edited) {
            edited.askFirst = ask;
            edited.cursor = ask && atEnd ? steps::Cursor() : edited.cursor;
        });
    });
    connect(jobs_, &JobRunner::becameSlow, this, &StepsPane::dropRun);
    connect(transport_, &Transport::moved, this, &StepsPane::moveTo);
    connect(transport_, &Transport::passed, question_, &QuestionCard::pass);
    connect(question_, &QuestionCard::answered, this, &StepsPane::takeAnswer);
    connect(question_, &QuestionCard::cellsNamed, &picture_->table(), &steps::TableView::showNamed);
    connect(&picture_->table(), &steps::TableView::cellChosen, this, &StepsPane::chooseCell);
    connect(&picture_->table(), &steps::TableView::positionChosen, this,
            [this](const Position& position) {
                if (question_->isHidden() && !problem().game.limits.refusal(position)) {
                    this->store().goTo(position);
                }
            });
    transport_->retranslate();
}

void StepsPane::layOut() {
    QBoxLayout* header = row(nullptr, 0, 12);
    header->addWidget(recurrence_, 1);
    header->addWidget(askFirst_, 0, Qt::AlignRight);
    picture_->addBesideLegend(*aside_);

    auto* card = new Card;
    QBoxLayout* inside = column(card, 0, 2);
    inside->setContentsMargins(14, 8, 12, 6);
    inside->addLayout(header);
    inside->addWidget(new ProgressStrip(*jobs_));
    inside->addWidget(refusal_, 1);
    inside->addWidget(picture_, 1);

    QBoxLayout* commentary = row(commentary_, 0, 6);
    commentary->addWidget(narration_, 3);
    commentary->addWidget(question_, 3);
    commentary->addWidget(code_, 2);
    QBoxLayout* layout = column(this, 0, 6);
    layout->addWidget(card, 1);
    layout->addWidget(commentary_);
    layout->addWidget(transport_);
}

// One height serves a whole run, or the picture would move at every step.
void StepsPane::fitCommentary(bool isAsking, bool isAnswer) {
    const bool isCramped = height() < scaled(470);
    // Where the card is narrow, the answer takes another line.
    const int forNarration = !isCramped && width() < scaled(900) ? 112 : 90;
    const int forText = scaled(scene().askFirst && !isCramped ? 146 : forNarration);
    commentary_->setMinimumHeight(isCramped ? forText : std::max(forText, code_->heightForAll()));
    // In a small window, the longer texts need the pseudocode's room.
    code_->setHidden(isCramped && (isAsking || isAnswer || walkthrough().search));
}

void StepsPane::resizeEvent(QResizeEvent* /*event*/) {
    setTextRole(*recurrence_, width() < scaled(720) ? TextRole::Body : TextRole::Lead);
    if (isVisible() && !jobs_->isBusy()) {
        showStep();
    }
}

QList<QAction*> StepsPane::steppingActions() const {
    return transport_->actions();
}

const Walkthrough& StepsPane::walkthrough() const {
    return walkthroughIn(scene(), problem());
}

bool StepsPane::hidesTheMethod() const {
    return scene().hideAnswers && problem().words->method(walkthrough().method).isTrick;
}

void StepsPane::showAsideLink() {
    QString text;
    if (hasBetterExample_) {
        text = Tr::tr("Where does the memo matter?");
    } else if (run_ && traced_->aside && !scene().hideAnswers) {
        text = traced_->aside().question;
    }
    aside_->setText(text);
    aside_->setHidden(text.isEmpty());
}

void StepsPane::followAsideLink() {
    if (hasBetterExample_) {
        store().goTo(traced_->example);
    } else {
        showAside(*this, *traced_);
    }
}

void StepsPane::showScene() {
    askFirst_->setChecked(scene().askFirst);
    if (refreshes(asked_,
                  std::tie(scene().game, scene().position, scene().method, scene().hideAnswers))) {
        startRunning();
    } else if (!jobs_->isBusy()) {
        showStep();
    }
}

void StepsPane::startRunning() {
    transport_->pause();
    if (hidesTheMethod() || walkthrough().limits.refusal(scene().position)) {
        jobs_->drop();
        dropRun();
        return;
    }
    jobs_->start(
        [asked = sharedProblem(), chosen = walkthrough(),
         position = scene().position](const Control& control) {
            auto run = steps::startRun(asked->game, chosen, position, control);
            return std::pair(run, exampleShowsMemoBetter(*asked, chosen, *run, control));
        },
        [this, asked = sharedProblem()](
            const std::pair<std::shared_ptr<const steps::Run>, bool>& result) {
            std::tie(run_, hasBetterExample_) = result;
            traced_ = asked;
            progress_ = {};
            retranslate();
        });
}

void StepsPane::dropRun() {
    run_.reset();
    hasBetterExample_ = false;
    retranslate();
}

void StepsPane::moveTo(steps::Cursor cursor) {
    store().edit([&](Scene& edited) { edited.cursor = cursor; });
}

void StepsPane::chooseCell(steps::Cell cell, Count order) {
    if (question_->isVisible()) {
        question_->toggle(cell.column);
        return;
    }
    transport_->pause();
    moveTo(run_->conclusionOf(order));
}

void StepsPane::retranslate() {
    const Words& words = *problem().words;
    const Walkthrough& chosen = walkthrough();
    askFirst_->setText(Tr::tr("Ask me first"));

    showAsideLink();
    const std::optional<Refusal> refusal = chosen.limits.refusal(scene().position);
    const QString hidden = hidesTheMethod() ? Tr::tr("This method is the game’s trick. Turn off "
                                                     "“Hide answers” to see it, or choose another.")
                                            : QString();
    refusal_->say(refusal ? describeForExplainer(*refusal, words.method(chosen.method).name)
                          : hidden);
    picture_->setHidden(!refusal_->isHidden());
    code_->setAccessibleName(Tr::tr("Pseudocode"));
    transport_->retranslate();

    showStep();
}

void StepsPane::showStep() {
    commentary_->setVisible(run_ != nullptr);
    if (!run_) {
        recurrence_->hide();
        question_->hide();
        picture_->showStep({});
        transport_->showCursor(nullptr, {}, false);
        return;
    }
    const steps::Cursor cursor = run_->clamped(scene().cursor);
    recurrence_->sayTypeset(traced_->narrator->ruleAt(*run_, cursor));
    quiz_ = scene().askFirst ? quizAt(*traced_, *run_, cursor) : steps::Quiz{cursor, cursor};
    const bool arrived = progress_.arriveAt(quiz_, cursor);
    const steps::Question* question = progress_.pending(quiz_);
    const bool wasAnswering = question_->isAncestorOf(window()->focusWidget());
    transport_->showCursor(run_, cursor, question != nullptr);
    code_->showCode(traced_->narrator->pseudocode(*run_),
                    question != nullptr ? steps::StepKind::Ask : run_->kindAt(cursor));
    if (question == nullptr && wasAnswering) {
        transport_->focusNext();
    }
    fitCommentary(question != nullptr, cursor == run_->last());
    narration_->setHidden(question != nullptr);
    question_->setVisible(question != nullptr);
    if (question == nullptr) {
        picture_->showStep({run_, cursor, traced_->words});
        narration_->showStep(*traced_, *run_, cursor,
                             cursor == quiz_.last ? progress_.feedback() : std::nullopt);
        return;
    }
    showQuestion(*question);
    if (arrived) {
        question_->clearAnswer();
    }
    // Typing a position must not lose the focus to the question about it.
    if (wasAnswering || (arrived && isAncestorOf(window()->focusWidget()))) {
        question_->startAnswering();
    }
}

void StepsPane::showQuestion(const steps::Question& question) {
    picture_->showStep({run_, quiz_.first, traced_->words, question.shows});
    QStringList heading{traced_->narrator->narrate(*run_, quiz_.first, *traced_->words).heading,
                        progress_.score()};
    heading.removeAll(QString());
    question_->ask(heading.join(" · "), question, progress_.feedback());
}

void StepsPane::takeAnswer(const steps::Feedback& feedback) {
    question_->clearAnswer();
    moveTo(progress_.record(quiz_, feedback) ? quiz_.last : quiz_.first);
}

void StepsPane::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(transport_->handleKey(*event));
}

void StepsPane::changeEvent(QEvent* event) {
    // The menu bar shows the transport's actions even while this tab is out of sight.
    if (event->type() == QEvent::LanguageChange) {
        transport_->retranslate();
    }
    Pane::changeEvent(event);
}

} // namespace lastmove
