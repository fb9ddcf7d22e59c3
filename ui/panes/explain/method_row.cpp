#include "ui/panes/explain/method_row.h"

#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/refusals.h"
#include "ui/model/text/typeset.h"

#include <QProgressBar>

#include <cmath>

namespace lastmove {

MethodRow::MethodRow(SharedProblem problem, const Method& method)
    : problem_(std::move(problem)),
      method_(method),
      jobs_(new JobRunner(this)),
      name_(new Label),
      idea_(new Label(TextRole::Small, Label::Ink::Muted)),
      result_(new Label),
      refusalText_(new Label(TextRole::Small, Label::Ink::Muted)),
      work_(new QProgressBar) {
    setObjectName("method-" + QString::fromStdString(method.id));
    result_->setObjectName("result");
    refusalText_->setObjectName("refusal");
    work_->setRange(0, 1000);
    work_->setTextVisible(false);
    work_->setFixedHeight(9);
    result_->setWordWrap(false);
    QBoxLayout* top = row(nullptr, 0, 12);
    top->addWidget(name_, 1);
    top->addWidget(result_);
    QBoxLayout* layout = column(this, 0, 0);
    layout->addStretch();
    layout->addLayout(top);
    layout->addWidget(work_);
    layout->addWidget(refusalText_);
    layout->addWidget(idea_);
    layout->addWidget(new ProgressStrip(*jobs_));
    layout->addStretch();
}

void MethodRow::run(const Position& position) {
    position_ = position;
    verdict_.reset();
    refusal_ = problem_->game.refusal(position, &method_);
    if (refusal_) {
        stop();
        return;
    }
    jobs_->start([solve = method_.solve,
                  position](const Control& control) { return solve(position, control); },
                 [this](Verdict verdict) {
                     verdict_ = std::move(verdict);
                     emit finished();
                 });
}

void MethodRow::stop() {
    jobs_->drop();
}

void MethodRow::showResult(bool hideAnswers, Count mostWork) {

    const MethodText text = problem_->words->method(method_.id);
    name_->setRichText(QStringLiteral("<b>%1</b>&nbsp;&nbsp; %2")
                           .arg(text.name.toHtmlEscaped(), typeset(text.cost)));
    // Where the chart is below the rows, it needs the room.
    const bool isRoomy = window()->width() >= scaled(1'280);
    idea_->say(hideAnswers || refusal_ || !isRoomy ? QString() : text.idea);
    setToolTip(hideAnswers ? QString() : plainToolTip(text.idea));
    refusalText_->say(refusal_ ? describeForMethod(*refusal_, text.name) : QString());
    result_->setVisible(verdict_.has_value());
    work_->setVisible(verdict_.has_value());
    if (!verdict_) {
        return;
    }
    const QString work = describeSteps(verdict_->work);
    result_->setText(hideAnswers
                         ? work
                         : problem_->words->headline(position_, verdict_->outcome) + " · " + work);
    work_->setAccessibleName(work);
    work_->setValue(static_cast<int>(1000 * std::log1p(real(verdict_->work)) /
                                     std::log1p(real(std::max<Count>(mostWork, 1)))));
}

} // namespace lastmove
