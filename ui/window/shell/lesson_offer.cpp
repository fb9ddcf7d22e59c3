#include "ui/window/shell/lesson_offer.h"

#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/flow_layout.h"
#include "ui/kit/widgets/label.h"
#include "ui/model/lessons/shipped_lessons.h"
#include "ui/model/text/tr.h"

#include <QBoxLayout>

namespace lastmove {

LessonOffer::LessonOffer(SceneStore& store)
    : Pane(store), text_(oneLineLabel(TextRole::Strong)), decline_(new Chip("✕")) {
    setObjectName("offer");
    decline_->setObjectName("decline");
    auto* choices = new FlowLayout;
    choices->addWidget(text_);
    for (const QString& id : shippedLessonIds()) {
        lessons_.push_back(new Chip);
        lessons_.back()->setObjectName("offer-" + id);
        lessons_.back()->setSolid(true);
        connect(lessons_.back(), &Chip::clicked, this, [this, id] { emit chosen(id); });
        choices->addWidget(lessons_.back());
    }
    QBoxLayout* layout = row(this, 0, 8);
    layout->setContentsMargins(18, 2, 10, 5);
    layout->addLayout(choices, 1);
    layout->addWidget(decline_, 0, Qt::AlignTop);
    connect(decline_, &Chip::clicked, this, &LessonOffer::declined);
}

void LessonOffer::retranslate() {
    text_->setText(Tr::tr("New here? Take a lesson:"));
    for (std::size_t index = 0; const ShippedLesson& each : shippedLessons()) {
        lessons_[index++]->setText(each.lesson.title);
    }
    decline_->setToolTip(Tr::tr("Not now. They stay in the Lessons menu."));
    decline_->setAccessibleName(decline_->toolTip());
}

} // namespace lastmove
