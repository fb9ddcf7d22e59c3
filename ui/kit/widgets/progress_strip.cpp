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

ProgressStrip::ProgressStrip(JobRunner& jobs)
    : jobs_(jobs),
      status_(oneLineLabel(TextRole::Body, Label::Ink::Muted)),
      bar_(new QProgressBar),
      button_(new Chip) {
    button_->setObjectName("cancel");
    bar_->setRange(0, 1000);
    bar_->setTextVisible(false);
    bar_->setMinimumWidth(20);
    QBoxLayout* layout = row(this, 0, 10);
    layout->addWidget(status_);
    layout->addWidget(bar_, 1);
    layout->addWidget(button_);
    connect(&jobs, &JobRunner::stateChanged, this, &ProgressStrip::showState);
    connect(button_, &Chip::clicked, this, [this] { jobs_.isBusy() ? cancel() : jobs_.resume(); });
    showState();
}

// Tabs out of sight may be at the same work, with no Cancel of their own on show.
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
    setHidden(state == Idle || state == Running);
    const QString stopped =
        state == Failed ? Tr::tr("This could not be finished.") : Tr::tr("Cancelled.");
    status_->setText(jobs_.isBusy() ? workingText(jobs_.secondsLeft()) : stopped);
    button_->setText(jobs_.isBusy() ? Tr::tr("Cancel") : Tr::tr("Try again"));
    bar_->setAccessibleName(status_->text());
    bar_->setValue(static_cast<int>(1000 * jobs_.shareDone()));
}

} // namespace lastmove
