#include "ui/panes/practice/choice_row.h"

#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/flow_layout.h"
#include "ui/model/practice/exercise_text.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"
#include "ui/views/practice/answer_button.h"

#include <algorithm>

namespace lastmove {

ChoiceRow::ChoiceRow() : flow_(new FlowLayout(this)) {}

void ChoiceRow::clear() {
    buttons_.clear();
    clearLayout(*flow_);
}

void ChoiceRow::offer(const Exercise& exercise, Count largestValue) {
    clear();
    exercise_ = exercise;
    const bool moves = exercise.kind == ExerciseKind::WinningMove;
    const bool outcomes = !moves && exercise.values == check::AnswerKind::Outcomes;
    if (exercise.kind == ExerciseKind::WrongCell) {
        return;
    }
    const Count count = moves ? exercise.moves.size() : largestValue + 1;
    QStringList names;
    for (Count index = 0; index < count; ++index) {
        // A win is offered first, as everywhere else.
        const Count choice = outcomes ? 1 - index : index;
        // Two heaps of one size have the same moves.
        if (names.contains(nameOfChoice(choice))) {
            continue;
        }
        names << nameOfChoice(choice);
        auto* button =
            new AnswerButton(outcomes ? std::optional(winIf(choice != 0)) : std::nullopt);
        const TextRole large = count <= 4 ? TextRole::Field : TextRole::Heading;
        setTextRole(*button, count > 10 ? TextRole::Strong : large);
        button->setObjectName(QStringLiteral("exercise-choice-%1").arg(choice));
        connect(button, &Chip::clicked, this, [this, choice] { emit chosen(choice); });
        flow_->addWidget(button);
        buttons_.emplace_back(choice, button);
    }
    retranslate();
}

void ChoiceRow::mark(const std::vector<Count>& right, std::optional<Count> chosen) {
    for (const auto& [choice, button] : buttons_) {
        const bool isRight = std::ranges::count(right, choice) > 0;
        if (isRight || choice == chosen) {
            button->setRight(isRight);
        }
        button->setFocusPolicy(Qt::NoFocus);
        button->setAttribute(Qt::WA_TransparentForMouseEvents);
    }
}

void ChoiceRow::moveFocus(int direction) {
    const auto count = std::ssize(buttons_);
    if (count == 0) {
        return;
    }
    const auto focused =
        std::ranges::find_if(buttons_, [](const auto& each) { return each.second->hasFocus(); });
    auto next = direction > 0 ? 0 : count - 1;
    if (focused != buttons_.end()) {
        next = (focused - buttons_.begin() + direction + count) % count;
    }
    buttons_[static_cast<std::size_t>(next)].second->setFocus();
}

QString ChoiceRow::nameOfChoice(Count choice) const {
    if (exercise_.kind == ExerciseKind::WinningMove) {
        return choiceText(exercise_.position, exercise_.moves[static_cast<std::size_t>(choice)]);
    }
    if (exercise_.values == check::AnswerKind::Grundy) {
        return number(choice);
    }
    return choice != 0 ? Tr::tr("Win (W)") : Tr::tr("Loss (L)");
}

void ChoiceRow::retranslate() {
    for (const auto& [choice, button] : buttons_) {
        button->setName(nameOfChoice(choice));
    }
}

} // namespace lastmove
