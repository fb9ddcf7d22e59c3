#pragma once

#include "ui/kit/theme/theme.h"
#include "ui/views/charts/axis_ticks.h"

class QPainter;

namespace lastmove::charts {

/// Places a chart's marks in a rectangle, and draws what Qt Charts has no series for.
class Plot {
public:
    Plot(std::shared_ptr<const ChartData> data, const QRectF& area);

    /// A map's y extent is negated, so that its first row is on top.
    static Extent xExtent(const ChartData& data);
    static Extent yExtent(const ChartData& data);

    const QRectF& area() const { return area_; }
    QPointF pointOf(const Mark& mark) const;
    QSizeF cellSize() const;
    /// The value on the x axis at a pixel.
    double xAt(double pixel) const;
    /// The first mark that is not left of a pixel, or one past the last. Not for maps.
    Count firstMarkFrom(double pixel) const;
    std::optional<Count> markAt(QPointF point) const;
    /// Whether single marks are too small to tell apart.
    bool isDense() const;

    void draw(QPainter& painter, const Colours& colours) const;
    void outline(QPainter& painter, Count index, const QColor& colour) const;

private:
    Count nearestMark(QPointF point) const;
    QRectF boxOf(Count index) const;
    void drawDensity(QPainter& painter, const Colours& colours) const;
    void drawDots(QPainter& painter, const Colours& colours) const;
    void drawUnsolved(QPainter& painter, const Colours& colours) const;
    void drawSpans(QPainter& painter, const Colours& colours) const;
    void drawWindows(QPainter& painter, const Colours& colours) const;
    void drawAmounts(QPainter& painter, const Colours& colours) const;

    std::shared_ptr<const ChartData> data_;
    QRectF area_;
    Extent x_;
    Extent y_;
};

/// The room above a chart for its spans, in pixels at the usual text size.
int spanRoomOf(const ChartData& data);

} // namespace lastmove::charts
