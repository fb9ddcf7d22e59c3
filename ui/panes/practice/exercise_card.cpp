#include "ui/panes/practice/exercise_card.h"

#include "ui/kit/widgets/canvas.h"
#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/export_button.h"
#include "ui/kit/widgets/flow_layout.h"
#include "ui/kit/widgets/label.h"
#include "ui/model/games/words.h"
#include "ui/model/practice/exercise_feedback.h"
#include "ui/model/practice/exercise_text.h"
#include "ui/model/text/files.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"
#include "ui/panes/practice/cell_view.h"
#include "ui/views/board/board_painter.h"

#include <QApplication>
#include <QKeyEvent>

#include <utility>

namespace lastmove {

ExerciseCard::ExerciseCard(const FileChooser& files)
    : heading_(new Label(TextRole::Caption, Label::Ink::Muted)),
      prompt_(new Label(TextRole::Field)),
      note_(new Label(TextRole::Small, Label::Ink::Muted)),
      cells_(new CellView),
      board_(new Canvas([this](QPainter& painter, const QRectF& area, const Colours& colours) {
          paintPosition(painter, area, *problem_, exercise_.position, colours);
      })),
      export_(new ExportButton(files, {[this] { return fileNameFor(problem_->id()) + "-question"; },
                                       [this] { return picture(); }})),
      choiceRow_(new QWidget),
      choiceLayout_(new FlowLayout(choiceRow_)),
      hint_(new Label(TextRole::Small, Label::Ink::Muted)),
      mark_(new Label(TextRole::Strong)),
      feedback_(new Label(TextRole::Lead)),
      check_(new Chip),
      pass_(new Chip),
      next_(new Chip) {
    heading_->setObjectName("exercise-heading");
    prompt_->setObjectName("exercise-prompt");
    hint_->setObjectName("exercise-hint");
    mark_->setObjectName("exercise-mark");
    feedback_->setObjectName("exercise-feedback");
    check_->setObjectName("exercise-check");
    pass_->setObjectName("exercise-pass");
    next_->setObjectName("exercise-next");
    check_->setSolid(true);
    next_->setSolid(true);
    setFocusPolicy(Qt::ClickFocus);
    QBoxLayout* buttons = row(nullptr, 0, 6);
    buttons->addWidget(check_);
    buttons->addWidget(next_);
    buttons->addWidget(mark_, 1);
    buttons->addStretch();
    buttons->addWidget(pass_);
    buttons->addWidget(export_);
    QBoxLayout* layout = column(this, 14, 8);
    layout->addWidget(heading_);
    layout->addWidget(prompt_);
    layout->addWidget(note_);
    layout->addWidget(cells_, 1);
    layout->addWidget(board_, 1);
    layout->addWidget(choiceRow_);
    layout->addWidget(hint_);
    layout->addWidget(feedback_);
    layout->addLayout(buttons);

    connect(cells_, &CellView::submitted, this, &ExerciseCard::submitCells);
    connect(check_, &Chip::clicked, this, &ExerciseCard::submitCells);
    connect(pass_, &Chip::clicked, this, [this] { settle(std::nullopt); });
    connect(next_, &Chip::clicked, this, &ExerciseCard::nextWanted);
    clear();
}

void ExerciseCard::ask(const Problem& problem, const Exercise& exercise, Count place) {
    clear();
    problem_ = problem;
    exercise_ = exercise;
    place_ = place;
    cells_->setExercise(exercise, problem.words);
    addChoices();
    setStage(Stage::Asking);
}

void ExerciseCard::clear() {
    setStage(Stage::Empty);
    choices_.clear();
    clearLayout(*choiceLayout_);
}

void ExerciseCard::setStage(Stage stage) {
    stage_ = stage;
    // Hiding a widget would send its focus out of the card.
    const bool focused = isAncestorOf(QApplication::focusWidget());
    if (focused) {
        setFocus();
    }
    const bool asking = stage == Stage::Asking;
    const bool hasCells = stage != Stage::Empty && !exercise_.cells.empty();
    cells_->setVisible(hasCells);
    board_->setVisible(stage != Stage::Empty && !hasCells);
    board_->update();
    export_->setEnabled(stage != Stage::Empty);
    choiceRow_->setVisible(stage != Stage::Empty && !choices_.empty() && (asking || !hasCells));
    check_->setVisible(asking && hasCells);
    pass_->setVisible(asking);
    next_->setVisible(stage == Stage::Answered);
    retranslate();
    if (focused && stage == Stage::Answered) {
        next_->setFocus();
    } else if (focused && hasCells) {
        cells_->setFocus();
    }
}

Picture ExerciseCard::picture() const {
    if (exercise_.cells.empty()) {
        return board_->picture(prompt_->text());
    }
    return pictureOf(prompt_->text(), cells_->size(),
                     [this](QPainter& painter, const QRectF& /*area*/, const Colours& colours) {
                         cells_->paintCells(painter, colours, false);
                     });
}

Count ExerciseCard::choiceCount() const {
    if (exercise_.kind == ExerciseKind::WinningMove) {
        return exercise_.moves.size();
    }
    return exercise_.kind == ExerciseKind::WrongCell ? 0 : cells_->largestValue() + 1;
}

void ExerciseCard::addChoices() {
    const bool outcomes = exercise_.values == check::AnswerKind::Outcomes &&
                          exercise_.kind != ExerciseKind::WinningMove;
    const Count count = choiceCount();
    for (Count choice = 0; choice < count; ++choice) {
        auto* chip = new Chip({}, outcomes ? std::optional(winIf(choice != 0)) : std::nullopt);
        setTextRole(*chip, count > 10 ? TextRole::Strong : TextRole::Heading);
        chip->setObjectName(QStringLiteral("exercise-choice-%1").arg(choice));
        connect(chip, &Chip::clicked, this, [this, choice] { choose(choice); });
        choices_.push_back(chip);
    }
    // A win is offered first, as everywhere else.
    QWidget* before = cells_;
    for (std::size_t index = 0; index < choices_.size(); ++index) {
        Chip* chip = choices_[outcomes ? 1 - index : index];
        choiceLayout_->addWidget(chip);
        setTabOrder(before, chip);
        before = chip;
    }
}

void ExerciseCard::choose(Count choice) {
    if (stage_ != Stage::Asking) {
        return;
    }
    if (exercise_.cells.empty()) {
        choices_.at(static_cast<std::size_t>(choice))->setSolid(true);
        settle(ExerciseAnswer{choice});
    } else {
        cells_->enter(choice);
        cells_->setFocus();
    }
}

void ExerciseCard::submitCells() {
    if (auto answer = cells_->takeAnswer()) {
        settle(std::move(answer));
    } else {
        hint_->setInk(Label::Ink::Error);
        hint_->say(Tr::tr("Fill in every empty cell first."));
        cells_->setFocus();
    }
}

void ExerciseCard::settle(std::optional<ExerciseAnswer> answer) {
    answer_ = std::move(answer);
    cells_->reveal();
    setFocus();
    for (Chip* chip : choices_) {
        chip->setFocusPolicy(Qt::NoFocus);
        chip->setAttribute(Qt::WA_TransparentForMouseEvents);
    }
    setStage(Stage::Answered);
    emit answered(exercise_.kind,
                  answer_ && gradeExercise(problem_->game, exercise_, *answer_).right);
}

void ExerciseCard::focusChoice(int direction) {
    const int count = choiceLayout_->count();
    int next = direction > 0 ? 0 : count - 1;
    for (int index = 0; index < count; ++index) {
        if (choiceLayout_->itemAt(index)->widget()->hasFocus()) {
            next = (index + direction + count) % count;
        }
    }
    if (count > 0) {
        choiceLayout_->itemAt(next)->widget()->setFocus();
    }
}

void ExerciseCard::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool asking = stage_ == Stage::Asking;
    const std::optional<Outcome> outcome = outcomeTyped(event->text());
    if (stage_ == Stage::Answered && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        emit nextWanted();
    } else if (asking && key == Qt::Key_Question) {
        settle(std::nullopt);
    } else if (asking && outcome && exercise_.kind == ExerciseKind::WhoWins) {
        choose(outcome == Outcome::Win ? 1 : 0);
    } else if (asking && (key == Qt::Key_Left || key == Qt::Key_Right)) {
        focusChoice(key == Qt::Key_Left ? -1 : 1);
    } else {
        event->ignore();
    }
}

void ExerciseCard::focusInEvent(QFocusEvent* /*event*/) {
    if (stage_ == Stage::Asking && !exercise_.cells.empty() && !cells_->isHidden()) {
        cells_->setFocus();
    }
}

QString ExerciseCard::choiceName(Count choice) const {
    if (exercise_.kind == ExerciseKind::WinningMove) {
        return choiceText(exercise_.position, exercise_.moves[static_cast<std::size_t>(choice)]);
    }
    if (exercise_.values == check::AnswerKind::Grundy) {
        return number(choice);
    }
    return choice != 0 ? Tr::tr("Win (W)") : Tr::tr("Loss (L)");
}

QString ExerciseCard::keysHint() const {
    if (exercise_.kind == ExerciseKind::WhoWins) {
        return Tr::tr("Click your answer, or type its letter.");
    }
    if (exercise_.kind == ExerciseKind::WinningMove || exercise_.kind == ExerciseKind::WrongCell) {
        return Tr::tr("Choose with the mouse, or with ← and → and then Enter.");
    }
    return Tr::tr("Type or click each value. ← and → move, and Enter checks.");
}

void ExerciseCard::retranslate() {
    check_->setText(Tr::tr("Check"));
    pass_->setText(Tr::tr("Show me"));
    next_->setText(Tr::tr("Next question"));
    if (stage_ == Stage::Empty) {
        for (Label* label : {heading_, prompt_, note_, hint_, mark_, feedback_}) {
            label->say({});
        }
        return;
    }
    heading_->say(Tr::tr("Question %1 · %2").arg(number(place_), nameOf(exercise_.kind)));
    prompt_->say(promptOf(*problem_, exercise_));
    const bool hasLetters =
        !exercise_.cells.empty() && exercise_.values == check::AnswerKind::Outcomes;
    note_->say(
        joinSentences({noteOn(*problem_, exercise_), hasLetters ? lettersLegend() : QString()}));
    setAccessibleName(prompt_->text());
    cells_->setAccessibleName(prompt_->text());
    board_->setAccessibleName(problem_->words->title(exercise_.position));
    for (Count choice = 0; Chip * chip : choices_) {
        chip->setText(choiceName(choice++));
    }
    hint_->setInk(Label::Ink::Muted);
    hint_->say(stage_ == Stage::Asking ? keysHint() : QString());
    if (stage_ == Stage::Answered) {
        const steps::Feedback feedback = feedbackOn(*problem_, exercise_, answer_);
        mark_->setInk(feedback.right.value_or(true) ? Label::Ink::Text : Label::Ink::Error);
        mark_->say(markOf(feedback));
        feedback_->say(feedback.reason);
        next_->setAccessibleDescription(joinSentences({mark_->text(), feedback.reason}));
    }
}

} // namespace lastmove
