#include "ui/kit/widgets/progress_strip.h"

#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

#include <QEvent>
#include <QProgressBar>

#include <cmath>

namespace lastmove {
namespace {

QString workingText(std::optional<double> secondsLeft) {
    if (!secondsLeft) {
        return Tr::tr("Working…");
    }
    const auto seconds = static_cast<Count>(std::ceil(*secondsLeft));
    return seconds < 100 ? Tr::tr("About %1 s left").arg(number(seconds))
                         : Tr::tr("About %1 min left").arg(number((seconds + 30) / 60));
}

} // namespace

ProgressStrip::ProgressStrip(JobRunner& jobs, Shows shows)
    : jobs_(jobs),
      shows_(shows),
      status_(oneLineLabel(TextRole::Body, Label::Ink::Muted)),
      failure_(new Label(TextRole::Body, Label::Ink::Error)),
      bar_(new QProgressBar),
      button_(new Chip) {
    button_->setObjectName("cancel");
    failure_->setObjectName("failure");
    // So that the cause can be copied into a report.
    failure_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    bar_->setRange(0, 1000);
    bar_->setTextVisible(false);
    bar_->setMinimumWidth(20);
    QBoxLayout* layout = row(this, 0, 10);
    layout->addWidget(status_);
    layout->addWidget(failure_, 1);
    layout->addWidget(bar_, 1);
    layout->addWidget(button_);
    connect(&jobs, &JobRunner::stateChanged, this, &ProgressStrip::showState);
    connect(button_, &Chip::clicked, this, [this] { jobs_.isBusy() ? cancel() : jobs_.resume(); });
    showState();
}

void ProgressStrip::setShows(Shows shows) {
    shows_ = shows;
    showState();
}

// Hidden tabs may be doing the same work, and their own Cancel buttons cannot be reached.
void ProgressStrip::cancel() {
    jobs_.cancel();
    for (JobRunner* other : window()->findChildren<JobRunner*>()) {
        if (!static_cast<QWidget*>(other->parent())->isVisible()) {
            other->cancel();
        }
    }
}

void ProgressStrip::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        showState();
    }
}

void ProgressStrip::showState() {
    using enum JobRunner::State;
    const JobRunner::State state = jobs_.state();
    const bool isQuiet = state == Idle || state == Running || shows_ == Shows::OnlyFailure;
    setHidden(isQuiet && state != Failed);
    status_->setText(jobs_.isBusy() ? workingText(jobs_.secondsLeft()) : Tr::tr("Cancelled."));
    status_->setHidden(state == Failed);
    bar_->setHidden(state == Failed);
    failure_->say(jobs_.failure());
    button_->setText(jobs_.isBusy() ? Tr::tr("Cancel") : Tr::tr("Try again"));
    bar_->setAccessibleName(status_->text());
    bar_->setValue(static_cast<int>(1000 * jobs_.shareDone()));
}

} // namespace lastmove
