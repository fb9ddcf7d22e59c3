#include "ui/views/charts/zoom_buttons.h"

#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/containers.h"
#include "ui/model/text/tr.h"
#include "ui/views/charts/chart_view.h"

namespace lastmove::charts {

ZoomButtons::ZoomButtons(ChartView& view)
    : view_(view), out_(new Chip("−")), in_(new Chip("+")), whole_(new Chip) {
    out_->setObjectName("zoom-out");
    in_->setObjectName("zoom-in");
    whole_->setObjectName("zoom-whole");
    QBoxLayout* layout = row(this, 0, 4);
    for (Chip* chip : {out_, in_, whole_}) {
        layout->addWidget(chip);
    }
    connect(out_, &Chip::clicked, &view, [&view] { view.zoomBy(-1); });
    connect(in_, &Chip::clicked, &view, [&view] { view.zoomBy(1); });
    connect(whole_, &Chip::clicked, &view, &ChartView::showWhole);
}

void ZoomButtons::refresh() {
    setVisible(view_.chart() && view_.chart()->zoom);
    out_->setAccessibleName(Tr::tr("Zoom out"));
    in_->setAccessibleName(Tr::tr("Zoom in"));
    whole_->setText(Tr::tr("Show all"));
    setToolTip(Tr::tr("The wheel, or + and −, zoom. A drag, or Shift with an arrow, pans."));
}

} // namespace lastmove::charts
