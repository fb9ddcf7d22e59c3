#include "ui/panes/check/position_field.h"

#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/scene/period_wait.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/position_reader.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

#include <QLineEdit>

#include <vector>

namespace lastmove::check {

PositionField::PositionField(const QString& name)
    : search_(new JobRunner(this)),
      heaps_(new QLineEdit),
      turnLabel_(oneLineLabel(TextRole::Small, Label::Ink::Muted)),
      turn_(new QLineEdit("1")),
      message_(new Label(TextRole::Small, Label::Ink::Error)) {
    heaps_->setObjectName(name);
    turn_->setObjectName(name + "-turn");
    message_->setObjectName(name + "-error");
    QBoxLayout* fields = row(nullptr, 0, 6);
    fields->addWidget(heaps_, 2);
    fields->addWidget(turnLabel_);
    fields->addWidget(turn_, 1);
    QBoxLayout* layout = column(this, 0, 2);
    layout->addLayout(fields);
    layout->addWidget(message_);
    layout->addWidget(new ProgressStrip(*search_));
    setFocusProxy(heaps_);
    for (QLineEdit* field : {heaps_, turn_}) {
        field->setTextMargins(4, 0, 4, 0);
        connect(field, &QLineEdit::returnPressed, this, &PositionField::entered);
        connect(field, &QLineEdit::textEdited, this, [this] {
            search_->drop();
            error_.reset();
            showError();
            emit edited();
        });
    }
}

void PositionField::prepare(const SharedProblem& problem, const QString& label) {
    if (std::exchange(problem_, problem) != problem) {
        search_->drop();
    }
    heaps_->setAccessibleName(label);
    heaps_->setPlaceholderText(problem->words->unit());
    turnLabel_->setText(Tr::tr("Turn"));
    turn_->setAccessibleName(joinTitles(label, Tr::tr("Turn")));
    turnLabel_->setVisible(problem_->game.turnMatters);
    turn_->setVisible(problem_->game.turnMatters);
    showError();
}

void PositionField::setPosition(const Position& position) {
    search_->drop();
    heaps_->setText(typedHeaps(position.heaps));
    turn_->setText(QString::number(std::max<Count>(position.turn, 1)));
    error_.reset();
    showError();
}

bool PositionField::isEmpty() const {
    return heaps_->text().trimmed().isEmpty();
}

std::optional<Position> PositionField::read(const Limits& limits) {
    if (waitsForPeriod(*search_, problem_->game, heaps_->text(), [this] { emit searched(); })) {
        return std::nullopt;
    }
    QLineEdit* field = heaps_;
    try {
        Position position{readHeaps(heaps_->text(), limits)};
        if (problem_->game.turnMatters) {
            field = turn_;
            position.turn = readTurn(turn_->text(), limits);
        }
        error_.reset();
        showError();
        return position;
    } catch (const InputError& error) {
        error_ = error;
        showError();
        field->setFocus();
        return std::nullopt;
    }
}

void PositionField::showError() {
    message_->say(error_ ? describe(*error_) : QString());
}

std::optional<Position> PositionField::peek() const {
    Limits limits = problem_->game.limits;
    limits.periodicity = nullptr;
    const auto read = attempt([&] { return readHeaps(heaps_->text(), limits); });
    const auto* heaps = std::get_if<std::vector<Count>>(&read);
    return heaps != nullptr ? std::optional(Position{*heaps}) : std::nullopt;
}

} // namespace lastmove::check
