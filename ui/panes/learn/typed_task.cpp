#include "ui/panes/learn/typed_task.h"

#include "ui/kit/widgets/canvas.h"
#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/code_editor.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/games/problem.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/tr.h"
#include "ui/views/lessons/diagram_painter.h"
#include "ui/views/rules/notation_help.h"

#include <QLineEdit>
#include <QShortcut>

namespace lastmove {

TypedTask::TypedTask(SharedProblem problem, const course::Screen& screen, const QString& text)
    : problem_(std::move(problem)),
      screen_(screen),
      jobs_(new JobRunner(this)),
      picture_(new Canvas([this](QPainter& painter, const QRectF& area, const Colours& colours) {
          if (diagram_) {
              paintDiagram(painter, area, *diagram_, colours);
          }
      })),
      prompt_(new Label(TextRole::Heading)),
      help_(new Label(TextRole::Small, Label::Ink::Muted)),
      remark_(new Label(TextRole::Small)),
      check_(new Chip) {
    prompt_->setObjectName("prompt");
    check_->setObjectName("check");
    check_->setSolid(true);
    setTextRole(*check_, TextRole::Heading);
    screen.task == course::Task::Rules ? layOutRules(text.isEmpty() ? screen.code : text)
                                       : layOutFormula(text);
    layout()->addWidget(remark_);
    remark_->hide();
    layout()->addWidget(new ProgressStrip(*jobs_));
    connect(check_, &Chip::clicked, this, &TypedTask::check);
    dropTrial();
}

void TypedTask::layOutFormula(const QString& text) {
    field_ = new QLineEdit(text);
    field_->setObjectName("typed");
    setTextRole(*field_, TextRole::LargeCode);
    QBoxLayout* typing = row(nullptr, 0, 8);
    typing->addWidget(field_, 1);
    typing->addWidget(check_);
    QBoxLayout* layout = column(this, 0, 8);
    layout->addWidget(picture_, 1);
    layout->addWidget(prompt_);
    layout->addLayout(typing);
    layout->addWidget(help_);
    setFocusProxy(field_);
    connect(field_, &QLineEdit::returnPressed, this, &TypedTask::check);
    connect(field_, &QLineEdit::textEdited, this, [this](const QString& now) {
        dropTrial();
        emit typed(now);
    });
}

void TypedTask::layOutRules(const QString& text) {
    editor_ = new CodeEditor;
    editor_->setObjectName("typed");
    editor_->setLanguage(keywordsOfRules(), "#");
    editor_->setPlainText(text);
    editor_->moveCursor(QTextCursor::End);
    auto* frame = new Card;
    column(frame, 6, 0)->addWidget(editor_);
    QBoxLayout* typing = row(nullptr, 0, 8);
    typing->addWidget(prompt_, 1);
    typing->addWidget(check_);
    auto* below = new Reflow(520);
    help_->setAlignment(Qt::AlignTop);
    below->box().addWidget(help_, 1);
    below->box().addWidget(picture_, 1);
    QBoxLayout* layout = column(this, 0, 8);
    layout->addLayout(typing);
    layout->addWidget(frame);
    layout->addWidget(below, 1);
    setFocusProxy(editor_);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter}) {
        connect(new QShortcut(Qt::CTRL | key, this), &QShortcut::activated, this,
                &TypedTask::check);
    }
    connect(editor_, &CodeEditor::textChanged, this, [this] {
        jobs_->drop();
        editor_->clearFault();
        emit typed(this->text());
    });
}

QString TypedTask::text() const {
    return takesRules() ? editor_->toPlainText() : field_->text();
}

QStringList TypedTask::hints() const {
    // The lines that the editor starts with need no repeating.
    const QString missing =
        screen_.model.mid(screen_.code.lastIndexOf(u'\n') + 1).replace(u'\n', "; ");
    return screen_.question.hints + QStringList{Tr::tr("One answer is: %1").arg(missing)};
}

void TypedTask::reword(const course::Screen& screen, const std::vector<course::Stop>& /*stops*/) {
    screen_ = screen;
    prompt_->sayTypeset(screen.question.prompt);
    focusProxy()->setAccessibleName(screen.question.prompt);
    picture_->setAccessibleName(screen.slide.caption);
    picture_->setMinimumHeight(scaled(150));
    check_->setText(Tr::tr("Check"));
    if (takesRules()) {
        editor_->setFixedHeight(6 * editor_->fontMetrics().lineSpacing() + scaled(10));
        help_->setRichText(notationHelp(coloursOf(*this)));
        return;
    }

    help_->say(
        Tr::tr("Write it as in Python, such as “%1”. You may use + - * //, % (remainder), ** "
               "(power), == < >=, and, or, not, and isqrt(…), the square root rounded down.")
            .arg(QString::fromStdString(problem_->game.domain.variables.front().name) +
                 " % 3 == 1"));
}

void TypedTask::dropTrial() {
    jobs_->drop();
    showDiagram(takesRules() ? std::nullopt
                             : std::optional(course::samplesOf(*problem_, screen_.goal)));
}

void TypedTask::showDiagram(std::optional<course::Diagram> diagram) {
    diagram_ = std::move(diagram);
    picture_->setVisible(diagram_.has_value());
    picture_->update();
}

void TypedTask::check() {
    jobs_->start(
        [problem = problem_, screen = screen_, given = text()](const Control& control) {
            return screen.task == course::Task::Rules
                       ? course::tryRules(problem->id(), given, control)
                       : course::tryRule(*problem, screen.goal, given, control);
        },
        [this](course::TrialResult trial) {
            showDiagram(std::move(trial.diagram));
            if (trial.place && trial.place->line > 0 && takesRules()) {
                editor_->markFault(trial.place->offset, trial.place->length);
            }
            remark_->say(trial.remark);
            if (trial.fault.isEmpty()) {
                emit solved();
            } else {
                emit missed(trial.fault);
            }
        });
}

} // namespace lastmove
