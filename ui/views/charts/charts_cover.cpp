#include "ui/views/charts/charts_cover.h"

#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/model/text/tr.h"

namespace lastmove::charts {

ChartsCover::ChartsCover(SceneStore& store, QWidget& charts)
    : Pane(store),
      charts_(charts),
      card_(new Card),
      heading_(new Label(TextRole::Headline)),
      detail_(new Label(TextRole::Lead, Label::Ink::Muted)),
      lift_(new Chip) {
    heading_->setAlignment(Qt::AlignCenter);
    detail_->setAlignment(Qt::AlignCenter);
    lift_->setObjectName("uncover");
    lift_->setSolid(true);
    connect(lift_, &Chip::clicked, this, [this] { setCovered(false); });
    QBoxLayout* either = column(this, 0, 0);
    either->addWidget(card_);
    either->addWidget(&charts);
    QBoxLayout* layout = column(card_, 24, 12);
    layout->addStretch();
    layout->addWidget(heading_);
    layout->addWidget(detail_);
    layout->addWidget(lift_, 0, Qt::AlignHCenter);
    layout->addStretch();
}

void ChartsCover::showScene() {
    if (refreshes(shown_, std::tie(scene().game, scene().hideAnswers))) {
        setCovered(scene().hideAnswers);
    }
}

// One is shown before the other is hidden, so that the focus has somewhere near to go.
void ChartsCover::setCovered(bool covered) {
    (covered ? card_ : &charts_)->show();
    (covered ? &charts_ : card_)->hide();
}

void ChartsCover::retranslate() {
    heading_->setText(Tr::tr("The charts show who wins"));
    detail_->setText(
        Tr::tr("Show them to guess the rule from. Their titles will not give it away."));
    lift_->setText(Tr::tr("Show the charts"));
}

} // namespace lastmove::charts
