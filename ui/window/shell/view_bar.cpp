#include "ui/window/shell/view_bar.h"

#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/containers.h"
#include "ui/model/text/tr.h"

#include <QCheckBox>

namespace lastmove {

ViewBar::ViewBar(SceneStore& store)
    : Pane(store),
      hide_(new QCheckBox),
      browser_(new Chip),
      smaller_(new Chip("A−")),
      larger_(new Chip("A+")) {
    hide_->setObjectName("hide-answers");
    smaller_->setObjectName("smaller");
    larger_->setObjectName("larger");
    setTextRole(*hide_, TextRole::Small);
    QBoxLayout* layout = row(this, 0, 4);
    layout->setContentsMargins(0, 3, 10, 0);
    layout->addWidget(hide_);
    layout->addSpacing(8);
    layout->addWidget(browser_);
    layout->addWidget(smaller_);
    layout->addWidget(larger_);
    connect(browser_, &Chip::clicked, this, &ViewBar::browserAsked);
    connect(hide_, &QCheckBox::clicked, &store, &SceneStore::setHideAnswers);
    connect(smaller_, &Chip::clicked, this, [this] { emit zoomAsked(-1); });
    connect(larger_, &Chip::clicked, this, [this] { emit zoomAsked(1); });
}

void ViewBar::offerBrowser(bool offer) {
    browser_->setVisible(offer);
}

void ViewBar::offerZoom(bool smaller, bool larger) {
    smaller_->setEnabled(smaller);
    larger_->setEnabled(larger);
}

void ViewBar::showScene() {
    hide_->setChecked(scene().hideAnswers);
}

void ViewBar::retranslate() {
    hide_->setText(Tr::tr("Hide answers"));
    browser_->setText(Tr::tr("Problems"));
    smaller_->setToolTip(Tr::tr("Smaller text"));
    smaller_->setAccessibleName(smaller_->toolTip());
    larger_->setToolTip(Tr::tr("Larger text"));
    larger_->setAccessibleName(larger_->toolTip());
}

} // namespace lastmove
