#include "ui/window/stage/call_out_field.h"

#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/lessons/typed_position.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/scene/period_wait.h"
#include "ui/model/text/position_reader.h"
#include "ui/model/text/refusals.h"
#include "ui/model/text/tr.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace lastmove {

CallOutField::CallOutField()
    : search_(new JobRunner(this)),
      name_(oneLineLabel()),
      field_(new QLineEdit),
      error_(new Label(TextRole::Body, Label::Ink::Error)) {
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Window);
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
    // After a click on the slide it would stay in the way, and take no keys.
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget*, const QWidget* now) {
        if (isVisible() && now != nullptr && !isAncestorOf(now)) {
            finish();
        }
    });
    hide();
}

void CallOutField::askForPosition(const SharedProblem& problem, const QString& firstKeys) {
    problem_ = problem;
    open(labelForTypedPosition(*problem), firstKeys);
}

void CallOutField::askForAnswer(const QString& firstKeys) {
    problem_.reset();
    open(Tr::tr("The class says"), firstKeys);
}

void CallOutField::open(const QString& name, const QString& firstKeys) {
    name_->setText(name);
    field_->setAccessibleName(name);
    field_->setText(firstKeys);
    error_->hide();
    layout()->setContentsMargins(scaled(18), scaled(6), scaled(18), scaled(6));
    show();
    field_->setFocus();
}

void CallOutField::read() {
    QString text = field_->text();
    // The key that opens the field need not be closed.
    if (text.startsWith(u'[') && !text.contains(u']')) {
        text += u']';
    }
    if (problem_ && waitsForPeriod(*search_, problem_->game, text, [this] { read(); })) {
        return;
    }
    try {
        if (problem_) {
            const Position position = readTypedPosition(text, problem_->game);
            finish();
            emit positionEntered(position);
        } else {
            const std::vector<Score> numbers = readList(text);
            finish();
            emit answerEntered(numbers);
        }
    } catch (const InputError& error) {
        error_->say(describe(error));
    }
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
