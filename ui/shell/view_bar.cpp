#include "ui/shell/view_bar.h"

#include "ui/text/tr.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/flow_layout.h"

#include <QCheckBox>

namespace lastmove {

ViewBar::ViewBar(SceneStore& store)
    : Pane(store), hide_(new QCheckBox), smaller_(new Chip("A−")), larger_(new Chip("A+")) {
    hide_->setObjectName("hide-answers");
    smaller_->setObjectName("smaller");
    larger_->setObjectName("larger");
    setTextRole(*hide_, TextRole::Small);
    auto* zoom = new QWidget;
    QBoxLayout* pair = row(zoom, 0, 4);
    pair->addWidget(smaller_);
    pair->addWidget(larger_);
    auto* flow = new FlowLayout;
    flow->addWidget(hide_);
    flow->addWidget(zoom);
    QBoxLayout* layout = column(this, 0, 0);
    layout->setContentsMargins(16, 8, 4, 10);
    layout->addLayout(flow);
    connect(hide_, &QCheckBox::clicked, &store, &SceneStore::setHideAnswers);
    connect(smaller_, &Chip::clicked, this, [this] { emit zoomAsked(-1); });
    connect(larger_, &Chip::clicked, this, [this] { emit zoomAsked(1); });
}

void ViewBar::showScene() {
    hide_->setChecked(scene().hideAnswers);
}

void ViewBar::retranslate() {
    hide_->setText(Tr::tr("Hide answers"));
    hide_->setMinimumHeight(larger_->sizeHint().height());
    smaller_->setToolTip(Tr::tr("Smaller text"));
    smaller_->setAccessibleName(smaller_->toolTip());
    larger_->setToolTip(Tr::tr("Larger text"));
    larger_->setAccessibleName(larger_->toolTip());
}

} // namespace lastmove
