#include "ui/window/stage/call_out_field.h"

#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/scene/period_wait.h"
#include "ui/model/text/position_reader.h"
#include "ui/model/text/refusals.h"
#include "ui/model/text/tr.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace lastmove {
namespace {

// Where the turn matters, it may follow the pile as a second number.
Position positionIn(const QString& text, const Game& game) {
    if (game.turnMatters) {
        if (const std::vector<Count> numbers = readHeaps(text, {.mostHeaps = 2});
            numbers.size() == 2) {
            return {readHeaps(QString::number(numbers[0]), game.limits),
                    readTurn(QString::number(numbers[1]), game.limits)};
        }
    }
    return {readHeaps(text, game.limits)};
}

} // namespace

CallOutField::CallOutField()
    : search_(new JobRunner(this)),
      name_(oneLineLabel()),
      field_(new QLineEdit),
      error_(new Label(TextRole::Body, Label::Ink::Error)) {
    field_->setObjectName("called-out");
    error_->setObjectName("error");
    setTextRole(*field_, TextRole::Heading);
    QBoxLayout* typing = row(nullptr, 0, 16);
    typing->addWidget(name_);
    typing->addWidget(field_, 1);
    QBoxLayout* layout = column(this, 0, 2);
    layout->addWidget(error_);
    layout->addWidget(new ProgressStrip(*search_));
    layout->addLayout(typing);
    connect(field_, &QLineEdit::textEdited, search_, &JobRunner::drop);
    hide();
}

void CallOutField::open(const SharedProblem& problem, const QString& firstKeys) {
    problem_ = problem;
    name_->setText(problem->game.turnMatters ? Tr::tr("Chips, or chips and turn")
                                             : problem->words->fieldLabel());
    field_->setAccessibleName(name_->text());
    field_->setText(firstKeys);
    error_->hide();
    show();
    field_->setFocus();
}

void CallOutField::read() {
    if (waitsForPeriod(*search_, problem_->game, field_->text(), [this] { read(); })) {
        return;
    }
    const auto position = attempt([&] { return positionIn(field_->text(), problem_->game); });
    if (const auto* error = std::get_if<InputError>(&position)) {
        error_->say(describe(*error));
        return;
    }
    finish();
    emit entered(std::get<Position>(position));
}

void CallOutField::finish() {
    search_->drop();
    hide();
    emit closed();
}

void CallOutField::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_PageDown) {
        read();
    } else if (key == Qt::Key_Escape || key == Qt::Key_PageUp) {
        finish();
    }
}

} // namespace lastmove
