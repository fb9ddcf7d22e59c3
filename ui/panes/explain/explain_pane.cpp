#include "ui/panes/explain/explain_pane.h"

#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/refusals.h"
#include "ui/model/text/tr.h"
#include "ui/panes/explain/code_view.h"
#include "ui/panes/explain/narration_card.h"
#include "ui/panes/explain/question_card.h"
#include "ui/panes/explain/transport.h"
#include "ui/views/steps/run_view.h"
#include "ui/views/steps/table_view.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>

namespace lastmove {

ExplainPane::ExplainPane(SceneStore& store)
    : Pane(store),
      jobs_(new JobRunner(this)),
      recurrence_(new Label(TextRole::Heading)),
      memo_(new QCheckBox),
      askFirst_(new QCheckBox),
      method_(new QComboBox),
      refusal_(new Label(TextRole::Lead, Label::Ink::Muted)),
      picture_(new steps::RunView),
      page_(new Reflow(Reflow::alwaysColumn)),
      commentary_(new Reflow(440)),
      narration_(new NarrationCard),
      question_(new QuestionCard),
      code_(new CodeView),
      transport_(new Transport) {
    method_->setObjectName("walkthrough");
    memo_->setObjectName("memo");
    askFirst_->setObjectName("ask-first");
    refusal_->setObjectName("refusal");
    method_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    refusal_->setAlignment(Qt::AlignCenter);
    setTextRole(*memo_, TextRole::Small);
    setTextRole(*askFirst_, TextRole::Small);
    setTextRole(*method_, TextRole::Small);
    layOut();

    connect(method_, &QComboBox::activated, this,
            [this] { chooseWalkthrough(method_->currentData().toString()); });
    connect(memo_, &QCheckBox::clicked, this, &ExplainPane::switchMemo);
    connect(askFirst_, &QCheckBox::clicked, this, [this](bool ask) {
        progress_ = {};
        const bool atEnd = run_ && run_->clamped(scene().cursor) == run_->last();
        this->store().edit([&](Scene& edited) {
            edited.askFirst = ask;
            edited.cursor = ask && atEnd ? steps::Cursor() : edited.cursor;
        });
    });
    connect(jobs_, &JobRunner::becameSlow, this, &ExplainPane::dropRun);
    connect(transport_, &Transport::moved, this, &ExplainPane::moveTo);
    connect(transport_, &Transport::passed, question_, &QuestionCard::pass);
    connect(question_, &QuestionCard::answered, this, &ExplainPane::takeAnswer);
    connect(question_, &QuestionCard::cellsNamed, &picture_->table(), &steps::TableView::showNamed);
    connect(&picture_->table(), &steps::TableView::cellChosen, this, &ExplainPane::chooseCell);
    connect(&picture_->table(), &steps::TableView::positionChosen, this,
            [this](const Position& position) {
                if (question_->isHidden() && !problem().game.limits.refusal(position)) {
                    this->store().goTo(position);
                }
            });
    transport_->retranslate();
}

void ExplainPane::layOut() {
    QBoxLayout* choices = row(nullptr, 0, 10);
    choices->addWidget(method_);
    choices->addWidget(memo_);
    choices->addStretch();
    choices->addWidget(askFirst_);
    auto* header = new Reflow(840);
    header->box().setSpacing(4);
    header->box().addWidget(recurrence_, 1);
    header->box().addLayout(choices);
    auto* card = new Card;
    QBoxLayout* inside = column(card, 12, 2);
    inside->setContentsMargins(14, 8, 12, 8);
    inside->addWidget(header);
    inside->addWidget(new ProgressStrip(*jobs_));
    inside->addWidget(refusal_, 1);
    inside->addWidget(picture_, 1);
    commentary_->box().addWidget(narration_, 11);
    commentary_->box().addWidget(question_, 11);
    commentary_->box().addWidget(code_, 9);
    page_->box().addWidget(card, 13);
    page_->box().addWidget(commentary_, 7);
    // At large type the rest scrolls, and the controls stay in reach.
    QBoxLayout* layout = column(this, 0, 8);
    layout->addWidget(scrolling(page_), 1);
    layout->addWidget(transport_);
}

QList<QAction*> ExplainPane::steppingActions() const {
    return transport_->actions();
}

const Walkthrough& ExplainPane::walkthrough() const {
    return problem().game.walkthroughFor(scene().position, scene().walkthrough.toStdString());
}

void ExplainPane::chooseWalkthrough(const QString& id) {
    store().edit([&](Scene& edited) {
        edited.walkthrough = id;
        edited.cursor = {};
    });
}

void ExplainPane::switchMemo(bool useMemo) {
    for (const Walkthrough& each : problem().game.walkthroughs) {
        if (each.search && each.search->useMemo == useMemo) {
            chooseWalkthrough(QString::fromStdString(each.method));
        }
    }
}

void ExplainPane::showScene() {
    askFirst_->setChecked(scene().askFirst);
    if (refreshes(asked_, std::tie(scene().game, scene().position, scene().walkthrough))) {
        startRunning();
    } else if (!jobs_->isBusy()) {
        showStep();
    }
}

void ExplainPane::startRunning() {
    transport_->pause();
    if (walkthrough().limits.refusal(scene().position)) {
        jobs_->drop();
        dropRun();
        return;
    }
    jobs_->start(
        [game = problem().game, chosen = walkthrough(), position = scene().position](
            const Control& control) { return steps::startRun(game, chosen, position, control); },
        [this, asked = sharedProblem()](std::shared_ptr<const steps::Run> run) {
            run_ = std::move(run);
            traced_ = asked;
            progress_ = {};
            retranslate();
        });
}

void ExplainPane::dropRun() {
    run_.reset();
    retranslate();
}

void ExplainPane::moveTo(steps::Cursor cursor) {
    store().edit([&](Scene& edited) { edited.cursor = cursor; });
}

void ExplainPane::chooseCell(steps::Cell cell, Count order) {
    if (question_->isVisible()) {
        question_->toggle(cell.column);
        return;
    }
    transport_->pause();
    moveTo(run_->conclusionOf(order));
}

void ExplainPane::retranslate() {
    const Words& words = *problem().words;
    const Walkthrough& chosen = walkthrough();
    method_->clear();
    for (const Walkthrough& each : problem().game.walkthroughs) {
        method_->addItem(words.method(each.method).name, QString::fromStdString(each.method));
    }
    method_->setCurrentIndex(method_->findData(QString::fromStdString(chosen.method)));
    method_->setAccessibleName(Tr::tr("Method to explain"));
    memo_->setText(Tr::tr("Memo"));
    memo_->setVisible(chosen.search.has_value());
    memo_->setChecked(chosen.search && chosen.search->useMemo);
    askFirst_->setText(Tr::tr("Ask me first"));
    recurrence_->say(problem().narrator->recurrence(chosen.method));
    const std::optional<Refusal> refusal = chosen.limits.refusal(scene().position);
    refusal_->say(refusal ? describeForExplainer(*refusal, words.method(chosen.method).name) : "");
    picture_->setHidden(refusal.has_value());
    code_->setAccessibleName(Tr::tr("Pseudocode"));
    transport_->retranslate();
    // A table is wide and low, and a tree wants all the height.
    page_->setLeast(chosen.search ? 700 : Reflow::alwaysColumn);
    commentary_->setLeast(chosen.search ? 600 : 440);
    showStep();
}

void ExplainPane::showStep() {
    commentary_->setVisible(run_ != nullptr);
    if (!run_) {
        question_->hide();
        picture_->showStep(nullptr, {}, nullptr);
        transport_->showCursor(nullptr, {}, false);
        return;
    }
    const steps::Cursor cursor = run_->clamped(scene().cursor);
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
    narration_->setHidden(question != nullptr);
    question_->setVisible(question != nullptr);
    if (question == nullptr) {
        picture_->showStep(run_, cursor, traced_->words);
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

void ExplainPane::showQuestion(const steps::Question& question) {
    picture_->showPosed(run_, quiz_.first, question.shows, traced_->words);
    QStringList heading{traced_->narrator->narrate(*run_, quiz_.first, *traced_->words).heading,
                        progress_.score()};
    heading.removeAll(QString());
    question_->ask(heading.join(" · "), question, progress_.feedback());
}

void ExplainPane::takeAnswer(const steps::Feedback& feedback) {
    question_->clearAnswer();
    moveTo(progress_.record(quiz_, feedback) ? quiz_.last : quiz_.first);
}

void ExplainPane::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(transport_->handleKey(*event));
}

void ExplainPane::changeEvent(QEvent* event) {
    // The menu bar shows the transport's actions even while this tab is out of sight.
    if (event->type() == QEvent::LanguageChange) {
        transport_->retranslate();
    }
    Pane::changeEvent(event);
}

} // namespace lastmove
