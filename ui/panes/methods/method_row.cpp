#include "ui/panes/methods/method_row.h"

#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/refusals.h"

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
    work_->setRange(0, 1000);
    work_->setTextVisible(false);
    work_->setFixedHeight(12);
    QBoxLayout* about = column(nullptr, 0, 2);
    about->addWidget(name_);
    about->addWidget(idea_);
    QBoxLayout* outcome = column(nullptr, 0, 2);
    outcome->addWidget(result_);
    outcome->addWidget(work_);
    outcome->addWidget(refusalText_);
    outcome->addWidget(new ProgressStrip(*jobs_));
    QBoxLayout* layout = row(this, 14, 20);
    layout->addLayout(about, 1);
    layout->addLayout(outcome, 1);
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
    const Colours& colours = coloursOf(*this);
    const MethodText text = problem_->words->method(method_.id);
    name_->setRichText(QStringLiteral("<b>%1</b>&nbsp;&nbsp; %2")
                           .arg(text.name.toHtmlEscaped(), text.cost.toHtmlEscaped()));
    idea_->say(hideAnswers ? QString() : text.idea);
    refusalText_->say(refusal_ ? describeForMethod(*refusal_, text.name) : QString());
    result_->setVisible(verdict_.has_value());
    work_->setVisible(verdict_.has_value());
    if (!verdict_) {
        return;
    }
    const QString work = describeWork(verdict_->work, method_.unit);
    const QString headline =
        QStringLiteral("<b style='color:%1'>%2</b> · ")
            .arg(colours.of(verdict_->outcome).ink.name(),
                 problem_->words->headline(position_, verdict_->outcome).toHtmlEscaped());
    result_->setRichText((hideAnswers ? QString() : headline) + work.toHtmlEscaped());
    work_->setAccessibleName(work);
    work_->setValue(static_cast<int>(1000 * std::log1p(real(verdict_->work)) /
                                     std::log1p(real(std::max<Count>(mostWork, 1)))));
}

} // namespace lastmove
