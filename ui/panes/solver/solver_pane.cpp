#include "ui/panes/solver/solver_pane.h"

#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/refusals.h"
#include "ui/model/text/tr.h"
#include "ui/panes/solver/badge.h"
#include "ui/panes/solver/chip_row.h"
#include "ui/panes/solver/position_editor.h"

#include <QComboBox>

namespace lastmove {

SolverPane::SolverPane(SceneStore& store)
    : Pane(store),
      solving_(new JobRunner(this)),
      measuring_(new JobRunner(this)),
      inputs_(new QWidget),
      editor_(new PositionEditor(store)),
      method_(new QComboBox),
      badge_(new Badge),
      headline_(new Label(TextRole::Headline)),
      facts_(new Label(TextRole::Small, Label::Ink::Muted)),
      reason_(new Label),
      progress_(new ProgressStrip(*solving_)),
      remark_(new Label(TextRole::Body, Label::Ink::Muted)),
      chips_(new ChipRow) {
    method_->setObjectName("method");
    headline_->setObjectName("headline");
    facts_->setObjectName("facts");
    reason_->setObjectName("reason");
    setTextRole(*method_, TextRole::Small);
    method_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    facts_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    QBoxLayout* inputs = column(inputs_, 0, 5);
    inputs->addWidget(editor_);
    inputs->addWidget(method_);
    inputs->addStretch();
    auto* top = new Reflow(380);
    top->box().setSpacing(2);
    top->box().addWidget(headline_, 4);
    top->box().addWidget(facts_, 5);
    QBoxLayout* verdict = column(nullptr, 0, 4);
    verdict->addWidget(top);
    verdict->addWidget(reason_);
    verdict->addWidget(progress_);
    verdict->addWidget(new ProgressStrip(editor_->search()));
    verdict->addWidget(new ProgressStrip(*measuring_, ProgressStrip::Shows::OnlyFailure));
    verdict->addWidget(remark_);
    verdict->addWidget(chips_);
    verdict->addStretch();
    auto* card = new Card;
    column(this, 0, 0)->addWidget(card);
    QBoxLayout* layout = row(card, 10, 12);
    layout->setContentsMargins(14, 10, 14, 10);
    layout->addWidget(inputs_, 2);
    layout->addSpacing(4);
    layout->addWidget(badge_, 0, Qt::AlignTop);
    layout->addLayout(verdict, 5);

    connect(method_, &QComboBox::activated, this, [this] {
        this->store().edit(
            [&](Scene& edited) { edited.method = method_->currentData().toString(); });
    });
    connect(editor_, &PositionEditor::errorChanged, this, [this] {
        // While the next answer is moments away, the last one stays, so that nothing flickers.
        if (editor_->error() || solving_->state() != JobRunner::State::Running) {
            showVerdict();
        }
    });
    connect(solving_, &JobRunner::becameSlow, this, &SolverPane::showVerdict);
    connect(&editor_->search(), &JobRunner::becameSlow, this, &SolverPane::showVerdict);
    connect(chips_, &ChipRow::chosen, this, &SolverPane::choose);
}

void SolverPane::startTyping() {
    editor_->startTyping();
}

const Method* SolverPane::method() const {
    return problem().game.method(scene().method.toStdString());
}

void SolverPane::showScene() {
    if (refreshes(asked_, std::tie(scene().game, scene().position, scene().method))) {
        fillMethods();
        solve();
    }
    if (refreshes(hidden_, std::tuple{scene().answersHidden(), scene().hideAnswers, scene().tab})) {
        showVerdict();
    }
}

void SolverPane::solve() {
    answer_.reset();
    measures_ = {};
    measuring_->drop();
    if (problem().game.refusal(scene().position, method())) {
        solving_->drop();
        showVerdict();
        return;
    }
    solving_->start(
        [asked = problem(), position = scene().position,
         id = scene().method.toStdString()](const Control& control) {
            return answerFor(asked, position, asked.game.method(id), control);
        },
        [this](Answer answer) {
            answer_ = std::move(answer);
            showVerdict();
            measure();
        });
}

void SolverPane::measure() {
    measuring_->start([solver = problem().game.solver, position = scene().position](
                          const Control& control) { return solver->measure(position, control); },
                      [this](const Measures& measures) {
                          measures_ = measures;
                          showVerdict();
                      });
}

void SolverPane::fillMethods() {
    method_->clear();
    method_->addItem(Tr::tr("Fastest method"), QString());
    for (const Method& each : problem().game.methods) {
        method_->addItem(problem().words->method(each.id).name, QString::fromStdString(each.id));
    }
    method_->setCurrentIndex(std::max(0, method_->findData(scene().method)));
    method_->setAccessibleName(Tr::tr("Method"));
}

void SolverPane::retranslate() {
    inputs_->setMaximumWidth(scaled(210));
    inputs_->setMinimumWidth(scaled(170));
    fillMethods();
    showVerdict();
}

void SolverPane::showVerdict() {
    const std::optional<InputError>& error = editor_->error();
    const bool isWaiting = editor_->search().state() != JobRunner::State::Idle;
    // The last position may still be being solved, but one bar is enough.
    progress_->setShows(isWaiting ? ProgressStrip::Shows::OnlyFailure
                                  : ProgressStrip::Shows::Everything);
    if (answer_ && !error && !isWaiting && !scene().answersHidden()) {
        showAnswer();
        return;
    }
    const auto refusal = problem().game.refusal(scene().position, method());
    QString headline = Tr::tr("Who wins?");
    QString reason;
    if (isWaiting) {
        reason = Tr::tr("A heap this large needs a proved period, so one has to be found first.");
    } else if (error) {
        headline = error->cause == InputError::Cause::Empty ? Tr::tr("Type a position")
                                                            : Tr::tr("Check the position");
        reason = error->place.offset > 0 ? describeWithPlace(*error) : describe(*error);
    } else if (refusal) {
        headline = Tr::tr("Choose another method");
        reason = describeForMethod(*refusal, problem().words->method(method()->id).name);
    } else if (scene().hideAnswers) {
        reason = Tr::tr("%1 is to move. Turn off “Hide answers” to check yourself.")
                     .arg(problem().words->mover(scene().position.turn));
    } else if (scene().answersHidden()) {
        reason =
            scene().tab == u"play"
                ? Tr::tr("The game below starts from this position. Other tabs show its verdict.")
                : Tr::tr("The verdict is hidden while you check your own work.");
    }
    badge_->setOutcome(std::nullopt);
    headline_->setText(headline);
    facts_->hide();
    reason_->setInk(error || refusal ? Label::Ink::Error : Label::Ink::Muted);
    reason_->say(reason);
    remark_->say(error || isWaiting
                     ? Tr::tr("The tabs still show the last position that could be read: %1.")
                           .arg(problem().words->describe(scene().position))
                     : QString());
    chips_->setChoices(error ? error->readings : QStringList(), std::nullopt);
    chips_->setVisible(error && !error->readings.isEmpty());
}

void SolverPane::showAnswer() {
    const Words& words = *problem().words;
    const Outcome outcome = answer_->verdict.outcome;
    badge_->setOutcome(outcome);
    headline_->setText(words.headline(answer_->position, outcome));
    facts_->setRichText(facts());
    facts_->show();
    reason_->setInk(Label::Ink::Text);
    reason_->say(words.reason(answer_->position, answer_->verdict));
    remark_->say(words.whyMovesDoNotMatter().value_or(QString()));
    evidence_ = evidenceFor(*answer_, words);
    QStringList texts;
    for (const Evidence& each : evidence_) {
        texts << each.text;
    }
    chips_->setChoices(texts, outcome, truncationNote(*answer_, words).value_or(QString()));
    chips_->setHidden(texts.isEmpty());
}

QString SolverPane::facts() const {
    QStringList facts;
    if (method() != nullptr) {
        facts << describeWork(answer_->verdict.work, method()->unit).toHtmlEscaped();
    }
    if (measures_.grundy) {
        facts
            << Tr::tr("<a href=\"term:grundy\">Grundy value</a> %1").arg(number(*measures_.grundy));
    }
    if (measures_.remoteness) {
        facts << Tr::tr("<a href=\"term:remoteness\">Remoteness</a> %1")
                     .arg(number(*measures_.remoteness));
    }
    for (QString& fact : facts) {
        fact = "<span style='white-space:nowrap'>" + fact + "</span>";
    }
    const std::optional<QString> note = contestNote(problem().game, answer_->position);
    return facts.join(" · ") + (note && !facts.isEmpty() ? "<br>" : "") +
           note.value_or(QString()).toHtmlEscaped();
}

void SolverPane::choose(int index) {
    if (editor_->error()) {
        editor_->chooseReading(editor_->error()->readings.at(index));
    } else if (answer_) {
        Position position = answer_->position;
        for (const Move& move : evidence_.at(static_cast<std::size_t>(index)).moves) {
            position = after(std::move(position), move);
        }
        if (!problem().game.limits.refusal(position)) {
            store().goTo(std::move(position));
        }
    }
}

} // namespace lastmove
