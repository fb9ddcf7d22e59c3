#include "ui/views/charts/charts_cover.h"

#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/label.h"
#include "ui/model/text/tr.h"

namespace lastmove::charts {

ChartsCover::ChartsCover()
    : heading_(new Label(TextRole::Headline)),
      detail_(new Label(TextRole::Lead, Label::Ink::Muted)),
      lift_(new Chip) {
    heading_->setAlignment(Qt::AlignCenter);
    detail_->setAlignment(Qt::AlignCenter);
    lift_->setObjectName("uncover");
    lift_->setSolid(true);
    connect(lift_, &Chip::clicked, this, &ChartsCover::lifted);
    QBoxLayout* layout = column(this, 24, 12);
    layout->addStretch();
    layout->addWidget(heading_);
    layout->addWidget(detail_);
    layout->addWidget(lift_, 0, Qt::AlignHCenter);
    layout->addStretch();
}

void ChartsCover::retranslate() {
    heading_->setText(Tr::tr("The charts show who wins"));
    detail_->setText(
        Tr::tr("Show them to guess the rule from. Their titles will not give it away."));
    lift_->setText(Tr::tr("Show the charts"));
}

} // namespace lastmove::charts
