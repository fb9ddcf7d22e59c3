#include "ui/panes/practice/exercise_view.h"

#include "ui/kit/widgets/canvas.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/flow_layout.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/link.h"
#include "ui/kit/widgets/system_keys.h"
#include "ui/model/games/steps/quiz.h"
#include "ui/model/practice/exercise_text.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"
#include "ui/panes/practice/cell_view.h"
#include "ui/panes/practice/choice_row.h"
#include "ui/panes/practice/scratch_table.h"
#include "ui/views/board/board_painter.h"
#include "ui/views/practice/reason_picture.h"

#include <QApplication>
#include <QKeyEvent>

namespace lastmove {
namespace {

/// The choices that answer a question with no table.
std::vector<Count> rightChoicesIn(const Game& game, const Exercise& exercise) {
    std::vector<Count> right;
    for (Count choice = 0; fitsExercise(exercise, {choice}); ++choice) {
        if (gradeExercise(game, exercise, {choice}).right) {
            right.push_back(choice);
        }
    }
    return right;
}

} // namespace

ExerciseView::ExerciseView()
    : heading_(new Label(TextRole::Caption, Label::Ink::Muted)),
      prompt_(new Label(TextRole::Field)),
      note_(new Label(TextRole::Small, Label::Ink::Muted)),
      cells_(new CellView),
      picture_(new Canvas(std::bind_front(&ExerciseView::paintPicture, this))),
      choices_(new ChoiceRow),
      hint_(new Label(TextRole::Small, Label::Ink::Muted)),
      sentence_(new Label(TextRole::Lead)),
      scratchPanel_(new QWidget),
      scratchTitle_(new Label(TextRole::Caption, Label::Ink::Muted)),
      scratchHint_(new Label(TextRole::Small, Label::Ink::Muted)),
      scratch_(new ScratchTable),
      check_(new Chip),
      pass_(new Chip),
      again_(new Chip),
      next_(new Chip),
      explain_(new Link) {
    heading_->setObjectName("exercise-heading");
    prompt_->setObjectName("exercise-prompt");
    picture_->setObjectName("exercise-picture");
    hint_->setObjectName("exercise-hint");
    sentence_->setObjectName("exercise-feedback");
    check_->setObjectName("exercise-check");
    pass_->setObjectName("exercise-pass");
    again_->setObjectName("exercise-again");
    next_->setObjectName("exercise-next");
    explain_->setObjectName("exercise-explain");
    check_->setSolid(true);
    again_->setSolid(true);
    setFocusPolicy(Qt::ClickFocus);
    layOut();

    connect(choices_, &ChoiceRow::chosen, this, &ExerciseView::choose);
    connect(cells_, &CellView::submitted, this, &ExerciseView::submitCells);
    connect(scratch_, &ScratchTable::left, this, &ExerciseView::takeFocus);
    connect(check_, &Chip::clicked, this, &ExerciseView::submitCells);
    connect(pass_, &Chip::clicked, this, [this] { settle(std::nullopt); });
    connect(again_, &Chip::clicked, this, &ExerciseView::anotherTryWanted);
    connect(next_, &Chip::clicked, this, &ExerciseView::nextWanted);
    connect(explain_, &Chip::clicked, this,
            [this] { emit explanationWanted(feedback_.reason.position, feedback_.method); });
    clear();
}

void ExerciseView::layOut() {
    QBoxLayout* question = column(nullptr, 0, 8);
    question->addWidget(cells_, 2);
    question->addWidget(picture_, 3);
    question->addWidget(choices_);
    question->addWidget(hint_);
    question->addWidget(sentence_);
    QBoxLayout* scratch = column(scratchPanel_, 0, 3);
    scratch->addWidget(scratchTitle_);
    scratch->addWidget(scratchHint_);
    scratch->addWidget(scratch_, 1);
    body_ = row(nullptr, 0, 14);
    body_->addLayout(question, 1);
    body_->addWidget(scratchPanel_);

    auto* buttons = new QWidget;
    auto* flow = new FlowLayout(buttons);
    for (Chip* chip : {check_, pass_, again_, next_}) {
        setTextRole(*chip, TextRole::Strong);
        flow->addWidget(chip);
    }
    flow->addWidget(explain_);
    QBoxLayout* layout = column(this, 0, 6);
    layout->addWidget(heading_);
    layout->addWidget(prompt_);
    layout->addWidget(note_);
    layout->addLayout(body_, 1);
    layout->addSpacing(4);
    layout->addWidget(buttons);
}

void ExerciseView::ask(const Problem& problem, ExerciseLevel level, const Exercise& exercise) {
    clear();
    problem_ = problem;
    level_ = level;
    exercise_ = exercise;
    cells_->setExercise(exercise, problem.words);
    choices_->offer(exercise, cells_->largestValue());
    scratch_->setSheet(scratchSheetFor(problem.game, level, exercise));
    setStage(Stage::Asking);
}

void ExerciseView::clear() {
    setStage(Stage::Empty);
    choices_->clear();
}

void ExerciseView::showAnswer(const std::optional<ExerciseAnswer>& answer) {
    answer_ = answer;
    feedback_ = feedbackOn(*problem_, level_, exercise_, answer);
    cells_->reveal(answer);
    if (exercise_.cells.empty()) {
        choices_->mark(rightChoicesIn(problem_->game, exercise_),
                       answer ? std::optional(answer->front()) : std::nullopt);
    }
    setStage(feedback_.right ? Stage::Right : Stage::Missed);
}

void ExerciseView::setTexts(const QString& heading, const QString& next) {
    heading_->say(heading);
    next_->setText(next);
}

void ExerciseView::setStage(Stage stage) {
    // Hiding a widget would send its focus out of the view.
    const bool focused = isAncestorOf(QApplication::focusWidget());
    stage_ = Stage::Empty;
    if (focused) {
        setFocus();
    }
    stage_ = stage;
    const bool asking = stage == Stage::Asking;
    const bool missed = stage == Stage::Missed;
    const bool hasCells = !isEmpty() && !exercise_.cells.empty();
    cells_->setVisible(hasCells);
    cells_->setFocusPolicy(asking ? Qt::StrongFocus : Qt::NoFocus);
    picture_->setVisible(missed || (!isEmpty() && !hasCells));
    picture_->update();
    choices_->setVisible(!isEmpty() && !choices_->isEmpty() && (asking || !hasCells));
    check_->setVisible(asking && hasCells);
    pass_->setVisible(asking);
    again_->setVisible(missed);
    explain_->setVisible(missed);
    next_->setVisible(missed || stage == Stage::Right);
    next_->setSolid(!missed);
    retranslate();
    if (focused) {
        takeFocus();
    }
}

void ExerciseView::takeFocus() {
    if (stage_ == Stage::Missed) {
        again_->setFocus();
    } else if (stage_ == Stage::Right) {
        next_->setFocus();
    } else if (stage_ == Stage::Asking && !exercise_.cells.empty()) {
        cells_->setFocus();
    } else {
        setFocus();
    }
}

void ExerciseView::focusInEvent(QFocusEvent* /*event*/) {
    if (!isEmpty()) {
        takeFocus();
    }
}

// Below the question, it makes way for the question's own table and for the picture of a miss.
void ExerciseView::placeScratch() {
    const bool beside = width() >= scaled(660) && scratch_->sheet().turns == 0;
    body_->setDirection(beside ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    body_->setSpacing(beside ? 20 : 8);
    scratchPanel_->setMinimumWidth(beside ? scaled(240) : 0);
    scratchPanel_->setMaximumWidth(beside ? std::max(scaled(240), width() / 3) : QWIDGETSIZE_MAX);
    body_->setStretch(0, 2);
    body_->setStretch(1, beside ? 1 : 0);
    const bool hasRoom = beside || (exercise_.cells.empty() && stage_ != Stage::Missed);
    scratchPanel_->setVisible(!isEmpty() && hasRoom);
}

void ExerciseView::resizeEvent(QResizeEvent* /*event*/) {
    placeScratch();
}

void ExerciseView::paintPicture(QPainter& painter, const QRectF& area,
                                const Colours& colours) const {
    if (stage_ == Stage::Missed) {
        paintExerciseReason(painter, area, *problem_, feedback_.reason, colours);
    } else if (!isEmpty()) {
        paintPosition(painter, area, *problem_, exercise_.position, colours);
    }
}

Picture ExerciseView::picture() const {
    if (!picture_->isHidden()) {
        return picture_->picture(stage_ == Stage::Missed ? feedback_.sentence : prompt_->text());
    }
    return pictureOf(prompt_->text(), cells_->size(),
                     [this](QPainter& painter, const QRectF& /*area*/, const Colours& colours) {
                         cells_->paintCells(painter, colours, false);
                     });
}

void ExerciseView::choose(Count choice) {
    if (stage_ != Stage::Asking) {
        return;
    }
    if (exercise_.cells.empty()) {
        settle(ExerciseAnswer{choice});
    } else {
        cells_->enter(choice);
        cells_->setFocus();
    }
}

void ExerciseView::submitCells() {
    if (const auto answer = cells_->takeAnswer()) {
        settle(answer);
    } else {
        hint_->report(Tr::tr("Fill in every empty cell first."), true);
        cells_->setFocus();
    }
}

void ExerciseView::settle(const std::optional<ExerciseAnswer>& answer) {
    showAnswer(answer);
    takeFocus();
    emit answered(answer, feedback_.right);
}

void ExerciseView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool asking = stage_ == Stage::Asking;
    const bool sideways = key == Qt::Key_Left || key == Qt::Key_Right;
    const std::optional<Outcome> outcome = outcomeTyped(event->text());
    if (asking && key == Qt::Key_Question) {
        settle(std::nullopt);
    } else if (asking && outcome && exercise_.kind == ExerciseKind::WhoWins) {
        choose(outcome == Outcome::Win ? 1 : 0);
    } else if (asking && sideways) {
        choices_->moveFocus(key == Qt::Key_Left ? -1 : 1);
    } else if (stage_ == Stage::Missed && sideways) {
        const std::array<Chip*, 3> ways{again_, next_, explain_};
        const auto now = std::ranges::find_if(ways, &QWidget::hasFocus) - ways.begin();
        ways.at(static_cast<std::size_t>(now + (key == Qt::Key_Left ? 2 : 1)) % 3)->setFocus();
    } else if (key == Qt::Key_S && scratch_->isVisible()) {
        scratch_->setFocus();
    } else {
        event->ignore();
    }
}

QString ExerciseView::keysHint() const {
    if (exercise_.kind == ExerciseKind::WhoWins) {
        return Tr::tr("Click your answer, or type its letter.");
    }
    if (exercise_.kind == ExerciseKind::WinningMove || exercise_.kind == ExerciseKind::WrongCell) {
        return Tr::tr("Choose with the mouse, or with ← and → and then Enter.");
    }
    return Tr::tr("Type or click each value. ← and → move, and Enter checks.");
}

void ExerciseView::sayFeedback() {
    feedback_ = feedbackOn(*problem_, level_, exercise_, answer_);
    const steps::Feedback mark{answer_ ? std::optional(feedback_.right) : std::nullopt};
    const QString said = joinSentences({steps::markOf(mark), feedback_.sentence});
    sentence_->say(said);
    next_->setAccessibleDescription(said);
    again_->setAccessibleDescription(said);
    explain_->setText(Tr::tr("See %1 in the explainer").arg(heapsLabel(feedback_.reason.position)));
    if (stage_ == Stage::Missed) {
        picture_->setAccessibleName(feedback_.sentence);
    }
}

void ExerciseView::retranslate() {
    check_->setText(Tr::tr("Check"));
    pass_->setText(Tr::tr("Show me"));
    again_->setText(Tr::tr("Try one like it"));
    explain_->setToolTip(Tr::tr("%1 comes back to this question.").arg(nameOfKeys("Alt+Left")));
    scratchTitle_->setText(Tr::tr("Scratch table, never marked"));
    scratch_->setAccessibleName(scratchTitle_->text());
    scratchHint_->setText(
        scratch_->sheet().holdsGrundyValues()
            ? Tr::tr("For Grundy values: click a cell, or press S and type. Esc comes back.")
            : Tr::tr("For W and L: click a cell, or press S and type. Esc comes back."));
    placeScratch();
    hint_->report(stage_ == Stage::Asking ? keysHint() : QString(), false);
    sentence_->say({});
    if (isEmpty()) {
        prompt_->say({});
        note_->say({});
        return;
    }
    prompt_->say(promptOf(*problem_, exercise_));
    const bool picturesMoves =
        stage_ == Stage::Missed && feedback_.reason.shape == ExerciseReason::Shape::Moves;
    const bool hasLetters = exercise_.values == check::AnswerKind::Outcomes &&
                            (!exercise_.cells.empty() || picturesMoves);
    note_->say(
        joinSentences({noteOn(*problem_, exercise_), hasLetters ? lettersLegend() : QString()}));
    setAccessibleName(prompt_->text());
    cells_->setAccessibleName(prompt_->text());
    picture_->setAccessibleName(problem_->words->title(exercise_.position));
    choices_->retranslate();
    if (stage_ != Stage::Asking) {
        sayFeedback();
    }
}

} // namespace lastmove
