#include "ui/panes/lessons/lesson_notice.h"

#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/lessons/lesson.h"
#include "ui/model/text/tr.h"

#include <QBoxLayout>

namespace lastmove {

LessonNotice::LessonNotice(SceneStore& store, std::initializer_list<JobRunner*> jobs)
    : Pane(store),
      report_(new Card),
      message_(new Label),
      dismiss_(new Chip("✕")),
      setUp_(new Card),
      advice_(new Label),
      take_(new Chip),
      cancel_(new Chip) {
    message_->setObjectName("lesson-message");
    take_->setObjectName("take-scene");
    cancel_->setObjectName("cancel-set-up");
    take_->setSolid(true);
    QBoxLayout* reporting = row(report_, 8, 8);
    reporting->addWidget(message_, 1);
    reporting->addWidget(dismiss_);
    QBoxLayout* setting = row(setUp_, 8, 8);
    setting->addWidget(advice_, 1);
    setting->addWidget(take_);
    setting->addWidget(cancel_);
    QBoxLayout* layout = column(this, 0, 0);
    layout->setContentsMargins(10, 0, 10, 0);
    for (JobRunner* each : jobs) {
        layout->addWidget(new ProgressStrip(*each));
    }
    for (QWidget* each : {report_, setUp_}) {
        layout->addWidget(each);
        each->hide();
    }

    connect(dismiss_, &Chip::clicked, report_, &QWidget::hide);
    connect(take_, &Chip::clicked, this, [this] { emit setUpEnded(true); });
    connect(cancel_, &Chip::clicked, this, [this] { emit setUpEnded(false); });
}

void LessonNotice::report(const QString& message, bool failed) {
    failed_ = failed;
    message_->report(message, failed);
    report_->setHidden(message.isEmpty());
}

void LessonNotice::dropSuccess() {
    if (!failed_) {
        report_->hide();
    }
}

void LessonNotice::startSetUp(std::size_t slide) {
    slide_ = slide;
    retranslate();
}

void LessonNotice::showScene() {
    if (const bool isFirst = !place_;
        refreshes(place_, std::tuple(scene().game, scene().position, scene().page)) && !isFirst) {
        dropSuccess();
    }
    if (scene().page == Page::Lesson) {
        slide_.reset();
    }
    if (!setUp_->isHidden()) {
        retranslate();
    }
}

void LessonNotice::retranslate() {
    dismiss_->setAccessibleName(Tr::tr("Dismiss"));
    setUp_->setVisible(slide_.has_value());
    if (!slide_) {
        return;
    }
    if (scene().page == Page::Steps) {
        advice_->setText(Tr::tr("Click the cell at which the slide should start."));
    } else if (scene().page == Page::Play) {
        advice_->setText(Tr::tr("Play the moves that the slide should show, one at each press."));
    } else {
        advice_->setText(Tr::tr("Set the page up as the slide should show it."));
    }
    take_->setText(Tr::tr("Use for slide %1").arg(*slide_ + 1));
    take_->setEnabled(canBeASlide(scene().page));
    cancel_->setText(Tr::tr("Cancel"));
}

} // namespace lastmove
