#include "ui/views/charts/qt_chart.h"

#include "solvers/core/arithmetic.h"
#include "ui/views/charts/density.h"

#include <QBarSet>
#include <QCategoryAxis>
#include <QChart>
#include <QFontMetricsF>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QStackedBarSeries>

namespace lastmove::charts {
namespace {

using enum ChartData::Shape;

// Every axis is a category axis, because the value and log axes mislabel whole numbers.
QCategoryAxis* makeAxis(bool grid, const Colours& colours) {
    auto* axis = new QCategoryAxis;
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setTruncateLabels(false);
    axis->setLabelsFont(fontOf(TextRole::Small));
    axis->setLabelsColor(colours.muted);

    axis->setTitleBrush(colours.muted);

    axis->setLineVisible(false);
    axis->setGridLineVisible(grid);
    axis->setGridLineColor(colours.border);
    return axis;
}

// Qt Charts would cut a long title short, so it is made smaller, or put on two lines.
void fitTitle(QCategoryAxis& axis, QString title, double length) {
    QFont font = fontOf(TextRole::Small);
    const auto width = [&] {
        return QFontMetricsF(font).boundingRect(QRectF(), 0, title).width() + 8;
    };
    if (const qsizetype space = title.lastIndexOf(u' ', title.size() / 2 + 1);
        width() > length * 1.15 && space > 0) {
        title[space] = u'\n';
    }
    while (width() > length && font.pixelSize() > 8) {
        font.setPixelSize(font.pixelSize() - 1);
    }
    axis.setTitleFont(font);
    axis.setTitleText("<center>" + title.toHtmlEscaped().replace(u'\n', "<br>") + "</center>");
}

void setTicks(QCategoryAxis& axis, Extent extent, const std::vector<Tick>& ticks) {
    for (const QString& label : axis.categoriesLabels()) {
        axis.remove(label);
    }
    axis.setStartValue(extent.low - 1);
    for (const Tick& tick : ticks) {
        // An axis drops a label that it already has, so repeats get an invisible difference.
        QString label = tick.label.toHtmlEscaped();
        while (axis.categoriesLabels().contains(label)) {
            label += QChar(0x2060);
        }
        axis.append(label, tick.at);
    }
    axis.setRange(extent.low, extent.high);
}

/// The width that a map's cells need for their numbers, from a sample of them.
double widestValueIn(const ChartData& data) {
    const QFontMetricsF metrics(fontOf(TextRole::Strong));
    double widest = 0;
    for (Count index = 0; data.cellText && index < data.size; index += 1 + data.size / 500) {
        if (!data.mark(index).isBlank) {
            widest = std::max(widest, metrics.horizontalAdvance(data.cellText(index)) + scaled(22));
        }
    }
    return widest;
}

QAbstractSeries* lineSeries(const ChartData& data, const Colours& colours) {
    auto* line = new QLineSeries;
    line->setPen(QPen(colours.of(data.mark(0).outcome).solid, scaled(22) / 10.0));
    line->replace(reducedLine(data, data.steps ? 500 : 1500));
    line->setPointsVisible(data.size == 1);
    return line;
}

QAbstractSeries* barSeries(const ChartData& data, const Colours& colours) {
    auto* bars = new QStackedBarSeries;
    bars->setBarWidth(0.7);
    const auto addLayer = [&](const QColor& colour, const auto& height) {
        auto* layer = new QBarSet({});
        for (Count index = 0; index < data.size; ++index) {
            layer->append(height(data.mark(index)));
        }
        layer->setBrush(colour);
        layer->setPen(QPen(Qt::transparent));
        bars->append(layer);
    };
    addLayer(Qt::transparent, [](const Mark& mark) { return mark.base; });
    for (const auto outcome : {std::optional<Outcome>(), {Outcome::Win}, {Outcome::Loss}}) {
        addLayer(colours.of(outcome).solid, [&](const Mark& mark) {
            return mark.outcome == outcome ? mark.y - mark.base : 0;
        });
    }
    return bars;
}

QAbstractSeries* seriesFor(const ChartData& data, const Colours& colours) {
    if (data.shape == Line && data.size > 0) {
        return lineSeries(data, colours);
    }
    if (data.shape == Bars) {
        return barSeries(data, colours);
    }
    // Plot draws these marks; the axes still want a series.
    return new QLineSeries;
}

} // namespace

QtChart::QtChart(std::shared_ptr<const ChartData> data, const Colours& colours)
    : data_(std::move(data)),
      chart_(new QChart),
      x_(makeAxis(data_->shape == Line || data_->shape == Lines, colours)),
      y_(makeAxis(data_->shape != Map, colours)) {
    addItem(chart_);
    chart_->legend()->hide();
    chart_->setBackgroundVisible(false);
    chart_->layout()->setContentsMargins(0, 0, 0, 0);

    chart_->addAxis(x_, Qt::AlignBottom);
    chart_->addAxis(y_, Qt::AlignLeft);
    QAbstractSeries* series = seriesFor(*data_, colours);
    chart_->addSeries(series);
    series->attachAxis(x_);
    series->attachAxis(y_);
}

QRectF QtChart::layOut(QSizeF size) {
    const QRectF area = fitInto(size);
    if (!data_->keepsShape) {
        return area;
    }
    const QSizeF cell(area.width() / real(data_->columns()), area.height() / real(data_->rows()));
    // Qt Charts gives its axes only a share of the height, and cuts their titles to fit that.
    const double least = scaled(90) / real(data_->rows());
    const double height =
        std::min(cell.height(), std::max(least, std::min<double>(cell.width(), scaled(80))));
    const double width =
        std::min(cell.width(), std::max<double>(height * 1.3, widestValueIn(*data_)));
    const QSizeF spare =
        area.size() - QSizeF(width * real(data_->columns()), height * real(data_->rows()));
    const QPointF corner(std::floor(spare.width() / 2), std::floor(spare.height() / 2));
    const QRectF smaller = fitInto(size - spare);
    chart_->setPos(corner);
    setSceneRect({QPointF(), size});
    return smaller.translated(corner);
}

QRectF QtChart::fitInto(QSizeF size) {
    chart_->setPos(0, 0);
    const QFontMetricsF metrics(fontOf(TextRole::Small));
    const Extent across = Plot::xExtent(*data_);
    const Extent up = Plot::yExtent(*data_);
    std::vector<Tick> yTicks = ticksFor(data_->y, up, size.height() - 4.6 * metrics.height(),
                                        [&](const QString&) { return metrics.height() * 1.05; });
    double gutter = 0;
    for (Tick& tick : yTicks) {
        gutter = std::max(gutter, metrics.horizontalAdvance(tick.label));
        tick.at = data_->shape == Map ? -tick.at : tick.at;
    }
    std::ranges::sort(yTicks, {}, &Tick::at);
    setTicks(*y_, up, yTicks);
    const double width = size.width() - gutter - 4 * metrics.height();
    const std::vector<Tick> xTicks = ticksFor(data_->x, across, width, [&](const QString& label) {
        return metrics.horizontalAdvance(label) + scaled(8);
    });
    setTicks(*x_, across, xTicks);
    // The last label is centred on its tick, and may hang over the end of the axis.
    const Tick last = xTicks.empty() ? Tick{across.low} : xTicks.back();
    // A chart that pans always leaves it room, so that the marks do not jump about.
    const double overhang = metrics.horizontalAdvance(last.label) / 2 -
                            (data_->zoom && data_->shape != Map ? 0 : width) *
                                (across.high - last.at) / (across.high - across.low);
    chart_->setMargins(
        {0, scaled(spanRoomOf(*data_)), 4 + static_cast<int>(std::max(0.0, overhang)), 0});
    fitTitle(*x_, data_->text().xTitle, width);
    y_->setTitleVisible(!data_->y.namesItself);
    fitTitle(*y_, data_->text().yTitle, size.height() - 4.6 * metrics.height());
    setSceneRect({QPointF(), size});
    chart_->setMinimumSize(1, 1);
    chart_->resize(size);
    chart_->layout()->invalidate();
    chart_->layout()->activate();
    return chart_->plotArea();
}

} // namespace lastmove::charts
