#include "ui/panes/check/work_notice.h"

#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/model/text/tr.h"
#include "ui/views/check/work_book.h"

namespace lastmove::check {

WorkNotice::WorkNotice(WorkBook& book)
    : book_(book), trouble_(new Label(TextRole::Small)), takeOver_(new Chip) {
    trouble_->setObjectName("trouble");
    takeOver_->setObjectName("take-over");
    QBoxLayout* layout = row(this, 0, 10);
    layout->addWidget(trouble_, 1);
    layout->addWidget(takeOver_);
    connect(takeOver_, &Chip::clicked, &book, &WorkBook::takeOver);
    connect(&book, &WorkBook::troubleChanged, this, &WorkNotice::showTrouble);
    hide();
}

void WorkNotice::setWanted(bool wanted) {
    isWanted_ = wanted;
    showTrouble();
}

void WorkNotice::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        showTrouble();
    }
}

void WorkNotice::showTrouble() {
    setVisible(isWanted_ && !book_.trouble().isEmpty());
    if (isWanted_) {
        trouble_->report(book_.trouble(), book_.hasFault());
        takeOver_->setText(Tr::tr("Take it over"));
        takeOver_->setVisible(book_.canTakeOver());
    }
}

} // namespace lastmove::check
