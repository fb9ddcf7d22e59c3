#include "ui/window/shell/lesson_offer.h"

#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/containers.h"
#include "ui/model/text/tr.h"

#include <QBoxLayout>

namespace lastmove {

LessonOffer::LessonOffer(SceneStore& store)
    : Pane(store), lesson_(new Chip), decline_(new Chip("✕")) {
    setObjectName("offer");
    lesson_->setObjectName("offer-lesson");
    decline_->setObjectName("decline");
    lesson_->setSolid(true);
    QBoxLayout* layout = row(this, 0, 4);
    layout->setContentsMargins(0, 3, 16, 0);
    layout->addWidget(lesson_);
    layout->addWidget(decline_);
    connect(lesson_, &Chip::clicked, this, &LessonOffer::chosen);
    connect(decline_, &Chip::clicked, this, &LessonOffer::declined);
}

void LessonOffer::retranslate() {
    lesson_->setText(Tr::tr("New here? Take the course"));
    decline_->setToolTip(Tr::tr("Not now. It stays on the Learn tab."));
    decline_->setAccessibleName(decline_->toolTip());
}

} // namespace lastmove
