#pragma once

#include "ui/kit/theme/theme.h"
#include "ui/model/games/charts/chart_data.h"

#include <QGraphicsScene>

class QCategoryAxis;
class QChart;

namespace lastmove::charts {

/// The only code that touches Qt Charts, which Qt deprecates from 6.10: a chart's axes, grid and
/// series, in a scene.
class QtChart : public QGraphicsScene {
public:
    QtChart(std::shared_ptr<const ChartData> data, const Colours& colours);

    /// Fits the chart and its ticks to a size, and returns where the marks go.
    QRectF layOut(QSizeF size);

private:
    QRectF fitInto(QSizeF size);

    std::shared_ptr<const ChartData> data_;
    QChart* chart_;
    QCategoryAxis* x_;
    QCategoryAxis* y_;
};

} // namespace lastmove::charts
