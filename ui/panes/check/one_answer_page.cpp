#include "ui/panes/check/one_answer_page.h"

#include "ui/kit/widgets/canvas.h"
#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/export_button.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/check/findings.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/files.h"
#include "ui/model/text/position_reader.h"
#include "ui/model/text/tr.h"
#include "ui/panes/check/position_field.h"
#include "ui/views/board/board_painter.h"
#include "ui/views/check/findings_view.h"

#include <QAction>
#include <QLineEdit>

namespace lastmove::check {

OneAnswerPage::Extra::Extra(const QString& name)
    : group(new QWidget),
      title(new Label(TextRole::Caption)),
      field(new QLineEdit),
      message(new Label(TextRole::Small, Label::Ink::Error)) {
    field->setObjectName(name);
    field->setTextMargins(4, 0, 4, 0);
    message->setObjectName(name + "-error");
    QBoxLayout* layout = column(group, 0, 4);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addWidget(title);
    layout->addWidget(field);
    layout->addWidget(message);
}

OneAnswerPage::OneAnswerPage(SceneStore& store, const FileChooser& files)
    : Pane(store),
      jobs_(new JobRunner(this)),
      positionTitle_(new Label(TextRole::Caption)),
      position_(new PositionField("one-position")),
      outcomeTitle_(new Label(TextRole::Caption)),
      win_(new Chip({}, Outcome::Win)),
      loss_(new Chip({}, Outcome::Loss)),
      outcomeMessage_(new Label(TextRole::Small, Label::Ink::Error)),
      move_("one-move"),
      grundy_("one-grundy"),
      mark_(new Chip),
      board_(new Canvas([this](QPainter& painter, const QRectF& area, const Colours& colours) {
          if (const std::optional<Position> typed = position_->peek()) {
              paintPosition(painter, area, problem(), *typed, colours);
          }
      })),
      export_(new ExportButton(files,
                               {[this] { return fileNameFor(scene().game) + "-board"; },
                                [this] { return board_->picture(problem().statement().title); }})),
      findings_(new FindingsView) {
    buildLayout();
    connectControls();
}

void OneAnswerPage::buildLayout() {
    win_->setObjectName("one-win");
    loss_->setObjectName("one-loss");
    outcomeMessage_->setObjectName("one-outcome-error");
    mark_->setObjectName("mark-one");
    mark_->setSolid(true);
    QBoxLayout* outcomes = row(nullptr, 0, 6);
    for (Chip* chip : {win_, loss_}) {
        chip->setCheckable(true);
        outcomes->addWidget(chip);
    }
    outcomes->addStretch(1);

    auto* fields = new QWidget;
    QBoxLayout* form = column(fields, 4, 4);
    form->addWidget(positionTitle_);
    form->addWidget(position_);
    form->addSpacing(8);
    form->addWidget(outcomeTitle_);
    form->addLayout(outcomes);
    form->addWidget(outcomeMessage_);
    form->addWidget(move_.group);
    form->addWidget(grundy_.group);
    form->addSpacing(8);
    form->addWidget(mark_);
    form->addStretch(1);
    // With large type the form scrolls by itself, and the marks stay in view.
    QScrollArea* scroller = scrolling(fields);
    scroller->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    followFocus(*scroller);
    QBoxLayout* marks = column(nullptr, 4, 6);
    marks->addWidget(new ProgressStrip(*jobs_));
    marks->addWidget(findings_, 1);
    auto* sides = new Reflow(420);
    sides->box().addWidget(scroller, 1);
    sides->box().addLayout(marks, 1);
    answerCard_ = new Card;
    column(answerCard_, 8, 0)->addWidget(sides);
    auto* boardCard = new Card;
    QBoxLayout* picture = row(boardCard, 12, 8);
    picture->addWidget(board_, 1);
    picture->addWidget(export_, 0, Qt::AlignTop);
    QBoxLayout* layout = column(this, 0, 8);
    layout->addWidget(answerCard_, 3);
    layout->addWidget(boardCard, 2);
    setFocusProxy(position_);
}

void OneAnswerPage::connectControls() {
    connect(position_, &PositionField::edited, this, &OneAnswerPage::forgetMarks);
    connect(position_, &PositionField::entered, this, &OneAnswerPage::mark);
    connect(position_, &PositionField::searched, this, &OneAnswerPage::mark);
    connect(win_, &Chip::clicked, this, [this] { chooseOutcome(Outcome::Win); });
    connect(loss_, &Chip::clicked, this, [this] { chooseOutcome(Outcome::Loss); });
    for (QLineEdit* field : {move_.field, grundy_.field}) {
        connect(field, &QLineEdit::textEdited, this, &OneAnswerPage::forgetMarks);
        connect(field, &QLineEdit::returnPressed, this, &OneAnswerPage::mark);
    }
    connect(mark_, &Chip::clicked, this, &OneAnswerPage::mark);
    auto* shortcut = new QAction(this);
    shortcut->setShortcuts({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    connect(shortcut, &QAction::triggered, this, &OneAnswerPage::mark);
    addAction(shortcut);
}

void OneAnswerPage::showScene() {
    if (!refreshes(start_, std::pair(scene().game, scene().position))) {
        return;
    }
    // The explainer comes back with the position that was marked, whose answer must stay.
    if (marked_ && marked_->report && markedGame_ == scene().game &&
        marked_->report->reading.outcomes.given.front().position == scene().position) {
        return;
    }
    position_->setPosition(scene().position);
    move_.field->clear();
    grundy_.field->clear();
    // The marks may be another game's, so they go before anything is worded again.
    marked_.reset();
    retranslate();
    chooseOutcome(std::nullopt);
}

void OneAnswerPage::chooseOutcome(std::optional<Outcome> outcome) {
    outcome_ = outcome;
    win_->setChecked(outcome == Outcome::Win);
    loss_->setChecked(outcome == Outcome::Loss);
    // A loss has no winning move.
    move_.group->setEnabled(outcome != Outcome::Loss);
    forgetMarks();
}

void OneAnswerPage::forgetMarks() {
    jobs_->drop();
    marked_.reset();
    outcomeMessage_->say({});
    grundy_.message->say({});
    showResult();
}

std::optional<OneAnswer> OneAnswerPage::readForm() {
    const QString grundy = grundy_.field->text().trimmed();
    const AnswerKind kind = grundy.isEmpty() ? AnswerKind::Outcomes : AnswerKind::Grundy;
    const std::optional<Position> position = position_->read(limitsFor(problem().game, kind));
    if (!position) {
        return std::nullopt;
    }
    if (!outcome_) {
        outcomeMessage_->say(Tr::tr("Choose a win or a loss."));
        win_->setFocus();
        return std::nullopt;
    }
    OneAnswer answer{*position, *outcome_};
    if (outcome_ == Outcome::Win) {
        answer.move = move_.field->text().trimmed();
    }
    try {
        if (!grundy.isEmpty()) {
            answer.grundy = readNumber(grundy, 0, problem().game.limits.largestHeap);
        }
    } catch (const InputError& error) {
        grundy_.message->say(describe(error));
        grundy_.field->setFocus();
        return std::nullopt;
    }
    return answer;
}

void OneAnswerPage::mark() {
    forgetMarks();
    const std::optional<OneAnswer> answer = readForm();
    if (!answer) {
        return;
    }
    markedGame_ = scene().game;
    jobs_->start([asked = problem(),
                  answer](const Control& control) { return markAnswer(asked, *answer, control); },
                 [this](MarkedAnswer marked) {
                     marked_ = std::move(marked);
                     // A hidden page may lag behind the scene; it is worded when it is next shown.
                     if (isVisible()) {
                         showResult();
                     }
                 });
}

QString OneAnswerPage::moveAdvice() const {
    if (problem().game.domain.shape == Domain::Shape::SetsOfHeaps) {
        return Tr::tr("Type all that the move leaves, as in “to [1, 3]”.");
    }
    return Tr::tr("Type how much the move takes, or “to” and what it leaves.");
}

void OneAnswerPage::showResult() {
    board_->setAccessibleName(Tr::tr("The board"));
    board_->update();
    export_->setEnabled(position_->peek().has_value());
    findings_->clear();
    const bool moveIsUnread = marked_ && !marked_->report && !marked_->error;
    move_.message->report(moveAdvice(), moveIsUnread);
    if (!marked_ || moveIsUnread) {
        findings_->addText(Tr::tr("Give your answer for one position. Each part is marked with its "
                                  "reason, but not until you ask."),
                           TextRole::Body, Label::Ink::Muted);
        return;
    }
    if (marked_->error) {
        findings_->addFinding(
            {Tr::tr("This cannot be marked yet"), describe(*marked_->error, *problem().words)},
            Label::Ink::Error);
        return;
    }
    const Report& report = *marked_->report;
    findings_->addText(report.isAllRight() ? Tr::tr("Your answer is right.")
                                           : Tr::tr("Your answer has a mistake."),
                       TextRole::Heading);
    for (const Judged& judged : judgedIn(report, countJudgedIn(report))) {
        Finding finding = findingOf(judged, report, problem());
        const Position position = *std::exchange(finding.position, std::nullopt);
        const bool isRight = judged.grade == Judged::Grade::Right;
        if (judged.wrong != nullptr) {
            finding.title = judged.kind == CellRole::Grundy ? Tr::tr("The Grundy value is wrong")
                                                            : Tr::tr("The verdict is wrong");
        }
        findings_->addFinding(finding, isRight ? Label::Ink::Text : Label::Ink::Error);
        if (!isRight) {
            const QString walkthrough = judged.kind == CellRole::Grundy ? "grundy" : "";
            findings_->addButton(
                "explain", Tr::tr("Show in the explainer"),
                [this, position, walkthrough] { store().explain(position, walkthrough); });
        }
    }
}

void OneAnswerPage::retranslate() {
    // The form needs no more, and the board takes the rest.
    answerCard_->setMaximumHeight(scaled(340));
    const Problem& shown = problem();
    positionTitle_->setText(shown.words->fieldLabel());
    position_->prepare(sharedProblem(), Tr::tr("The position that you answer"));
    outcomeTitle_->setText(Tr::tr("For the player about to move, it is"));
    win_->setText(Tr::tr("A win"));
    loss_->setText(Tr::tr("A loss"));
    move_.title->setText(Tr::tr("A winning move (optional)"));
    grundy_.title->setText(Tr::tr("The Grundy value (optional)"));
    for (const Extra* extra : {&move_, &grundy_}) {
        extra->field->setAccessibleName(extra->title->text());
    }
    grundy_.group->setVisible(static_cast<bool>(shown.game.grundyOfHeap));
    mark_->setText(Tr::tr("Mark"));
    outcomeMessage_->say({});
    grundy_.message->say({});
    showResult();
}

} // namespace lastmove::check
