#include "ui/views/charts/plot.h"

#include "solvers/core/arithmetic.h"
#include "ui/kit/theme/drawing.h"
#include "ui/model/games/words.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"
#include "ui/views/charts/curves.h"
#include "ui/views/charts/density.h"
#include "ui/views/charts/line_set.h"
#include "ui/views/charts/map_cells.h"

#include <QLineF>
#include <QPaintEngine>

#include <algorithm>
#include <cmath>
#include <set>

namespace lastmove::charts {

using enum ChartData::Shape;

namespace {

// Past these, marks become a density image.
constexpr Count mostDots = 1'100;
constexpr Count mostCells = 8'000;
constexpr int windowPitch = 24;

} // namespace

Plot::Plot(std::shared_ptr<const ChartData> data, const QRectF& area)
    : data_(std::move(data)), area_(area), x_(xExtent(*data_)), y_(yExtent(*data_)) {}

Extent Plot::xExtent(const ChartData& data) {
    if (data.shape == Line || data.shape == Lines) {
        return {along(data.x, data.x.first), along(data.x, std::max(data.x.last, 1.0))};
    }
    const double margin =
        data.shape == Dots ? std::max(0.5, (data.x.last - data.x.first) / 100) : 0.5;
    return {data.x.first - margin, data.x.last + margin};
}

Extent Plot::yExtent(const ChartData& data) {
    const double top = std::max(data.y.last, 1.0);
    switch (data.shape) {
    case Map:
        return {-data.y.last - 0.5, 0.5};
    case Bars:
        return {0, top * 1.2};
    case Dots:
        // With room for any key above them.
        return {-std::max(0.5, top / 50),
                top + std::max(0.5, top / (data.curves.empty() ? 50 : 9))};
    case Lines:
        // Room for the key.
        return {along(data.y, data.y.first), along(data.y, top) * 1.18};
    case Line:
        break;
    }
    return {along(data.y, data.y.first), along(data.y, top)};
}

QPointF Plot::pointOf(const Mark& mark) const {
    const double y = data_->shape == Map ? -mark.y : along(data_->y, mark.y);
    return {area_.left() + area_.width() * (along(data_->x, mark.x) - x_.low) / (x_.high - x_.low),
            area_.bottom() - area_.height() * (y - y_.low) / (y_.high - y_.low)};
}

QSizeF Plot::cellSize() const {
    return {area_.width() / (x_.high - x_.low), area_.height() / (y_.high - y_.low)};
}

double Plot::xAt(double pixel) const {
    const double value = std::lerp(x_.low, x_.high, (pixel - area_.left()) / area_.width());
    return data_->x.scale == Axis::Scale::Log ? std::pow(10, value) : value;
}

Count Plot::firstMarkFrom(double pixel) const {
    const double x = xAt(pixel);
    return largestWhere(data_->size, [&](Count marks) { return data_->mark(marks - 1).x < x; });
}

bool Plot::isDense() const {
    if (data_->shape != Map) {
        return data_->shape == Dots && data_->size > mostDots;
    }
    const double side = std::min(cellSize().width(), cellSize().height());
    return side < 4 || (side < 11 && data_->size > mostCells);
}

std::optional<Count> Plot::markAt(QPointF point) const {
    if (!area_.contains(point) || data_->size == 0) {
        return std::nullopt;
    }
    if (data_->shape == Map) {
        const QPointF inside = point - area_.topLeft();
        const Count index =
            static_cast<Count>(inside.y() / cellSize().height()) * data_->columns() +
            std::min(static_cast<Count>(inside.x() / cellSize().width()), data_->columns() - 1);
        return index < data_->size ? std::optional(index) : std::nullopt;
    }
    if (data_->shape == Lines) {
        return nearestMark(point);
    }
    const auto firstFrom = [&](double x) { return std::min(firstMarkFrom(x), data_->size - 1); };
    // Dots are picked by their distance, and lines and bars by x alone.
    const double reach = data_->shape == Dots ? 6 : 0;
    const auto distance = [&](Count index) {
        const QPointF offset = pointOf(data_->mark(index)) - point;
        return data_->shape == Dots ? std::hypot(offset.x(), offset.y()) : std::abs(offset.x());
    };
    Count nearest = std::max<Count>(firstFrom(point.x() - reach), 1) - 1;
    for (Count index = nearest, last = firstFrom(point.x() + reach); index <= last; ++index) {
        nearest = distance(index) < distance(nearest) ? index : nearest;
    }
    return nearest;
}

Count Plot::nearestMark(QPointF point) const {
    const auto distance = [&](Count index) {
        return QLineF(pointOf(data_->mark(index)), point).length();
    };
    Count nearest = 0;
    for (Count index = 1; index < data_->size; ++index) {
        nearest = distance(index) < distance(nearest) ? index : nearest;
    }
    return nearest;
}

QRectF Plot::boxOf(Count index) const {
    const Mark mark = data_->mark(index);
    const QSizeF cell = cellSize();
    QRectF box(0, 0, scaled(13), scaled(13));
    if (data_->shape == Bars) {
        const QPointF half(cell.width() * 0.35 + 2, 2);
        return {pointOf(mark) - half, pointOf({mark.x, mark.base}) + half};
    }
    if (data_->shape == Map) {
        box.setSize(cell.expandedTo({6, 6}) + QSizeF(2, 2));
    }
    box.moveCenter(pointOf(mark));
    return box;
}

void Plot::outline(QPainter& painter, Count index, const QColor& colour) const {
    const bool round = data_->shape != Map && data_->shape != Bars;
    drawBox(painter, boxOf(index), round ? scaled(7) : 3, {}, colour, 2);
}

void Plot::draw(QPainter& painter, const Colours& colours) const {
    drawUnsolved(painter, colours);
    if (data_->shape == Dots) {
        drawWindows(painter, colours);
    }
    if (isDense()) {
        drawDensity(painter, colours);
    } else if (data_->shape == Map) {
        drawMapCells(painter, *data_, *this, colours);
    } else if (data_->shape == Dots) {
        drawDots(painter, colours);
    } else if (data_->shape == Bars) {
        drawAmounts(painter, colours);
    } else if (data_->shape == Lines) {
        drawLineSet(painter, *data_, *this, colours);
    }
    drawCurves(painter, *data_, *this, colours);
    if (data_->shape == Map) {
        drawSpans(painter, colours);
    }
}

void Plot::drawDensity(QPainter& painter, const Colours& colours) const {
    const QSize pixels = area_.size().toSize();
    const QImage image = data_->shape == Map ? lossDensity(*data_, pixels, colours)
                                             : dotDensity(*data_, *this, colours);
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    // SVG and PDF viewers would blur the bins into each other, so they get them enlarged.
    const bool toPixels = painter.paintEngine()->type() == QPaintEngine::Raster;
    painter.drawImage(area_, toPixels ? image : image.scaled(pixels * 2));
    painter.restore();
}

// Qt Charts makes an item of each marker, which is too slow to pan. A loss is square.
void Plot::drawDots(QPainter& painter, const Colours& colours) const {
    const double side = scaled(data_->size > 300 ? 5 : 7);
    painter.setPen(Qt::NoPen);
    for (Count index = 0; index < data_->size; ++index) {
        const Mark mark = data_->mark(index);
        const QRectF box(pointOf(mark) - QPointF(side, side) / 2, QSizeF(side, side));
        painter.setBrush(colours.of(mark.outcome).solid);
        mark.outcome == Outcome::Loss ? painter.drawRect(box) : painter.drawEllipse(box);
    }
    painter.setBrush(Qt::NoBrush);
}

void Plot::drawUnsolved(QPainter& painter, const Colours& colours) const {
    if (!data_->solvedTo) {
        return;
    }
    QRectF rest = area_;
    rest.setLeft(std::max(area_.left(), pointOf({*data_->solvedTo, 1}).x()));
    painter.fillRect(rest, colours.neutral.soft);
    const QString note = Tr::tr("Not solved yet");
    const QFont font = fontOf(TextRole::Small);
    if (QFontMetricsF(font).horizontalAdvance(note) < rest.width()) {
        drawFitted(painter, rest, note, font, colours.muted);
    }
}

void Plot::drawSpans(QPainter& painter, const Colours& colours) const {
    const QFont font = fontOf(TextRole::Small);
    const QFontMetricsF metrics(font);
    const double cell = cellSize().width();
    double freeFrom = 0;
    for (const Span& span : data_->spans) {
        const QRectF bar(area_.left() + real(span.first) * cell + 1, area_.top() - 4,
                         real(span.last - span.first + 1) * cell - 2, 2);
        QRectF box(0, 0, metrics.horizontalAdvance(span.label) + 2, metrics.height());
        box.moveCenter({bar.center().x(), bar.top() - metrics.height() / 2 - 1});
        box.moveRight(std::min(box.right(), span.first == 0 && span.last == 0 ? bar.right() + 2
                                                                              : area_.right() + 4));
        painter.fillRect(bar, colours.loss.solid);
        if (box.left() >= freeFrom && bar.width() > 1) {
            drawFitted(painter, box, span.label, font, colours.loss.ink);
            freeFrom = box.right() + 4;
        }
    }
}

void Plot::drawAmounts(QPainter& painter, const Colours& colours) const {
    const QFont font = fontOf(TextRole::Caption);
    const QFontMetricsF metrics(font);
    const double width = cellSize().width();
    std::set<std::optional<Outcome>> outcomes;
    double widest = 0;
    for (Count index = 0; index < data_->size; ++index) {
        const Mark mark = data_->mark(index);
        outcomes.insert(mark.outcome);
        widest = std::max(widest, metrics.horizontalAdvance(number(mark.amount)));
    }
    for (Count index = 0; index < data_->size; ++index) {
        const Mark mark = data_->mark(index);
        const QRectF above(pointOf(mark) - QPointF(width / 2, metrics.height() + 1),
                           QSizeF(width, metrics.height()));
        if (widest * 0.8 <= width) {
            drawFitted(painter, above, number(mark.amount), font, colours.text);
        }
        // Where the bars' colours differ, a letter says the same.
        const QRectF bar(pointOf({mark.x - 0.35, mark.y}), pointOf({mark.x + 0.35, mark.base}));
        if (outcomes.size() > 1 && mark.outcome && bar.height() >= metrics.ascent()) {
            drawFitted(painter, bar, letterOf(*mark.outcome), font, colours.onSolid);
        }
    }
}

// They may overlap, so each has a line of its own above the chart.
void Plot::drawWindows(QPainter& painter, const Colours& colours) const {
    const QFont font = fontOf(TextRole::Caption);
    for (std::size_t index = 0; index < data_->spans.size(); ++index) {
        const Span& span = data_->spans[index];
        const double left = std::max(area_.left(), pointOf({real(span.first) - 0.5, 0}).x());
        const double right = std::min(area_.right(), pointOf({real(span.last) + 0.5, 0}).x());
        if (left >= right) {
            continue;
        }
        const double level =
            area_.top() - real(data_->spans.size() - 1 - index) * scaled(windowPitch) - scaled(5);
        QColor colour = colours.series.at(index);
        painter.setPen(QPen(colour, scaled(2)));
        painter.drawPolyline(QPolygonF{
            {left, level + scaled(4)}, {left, level}, {right, level}, {right, level + scaled(4)}});
        QRectF box(0, level - scaled(18),
                   std::min(area_.width(), QFontMetricsF(font).horizontalAdvance(span.label) + 2),
                   scaled(16));
        box.moveLeft(std::clamp((left + right - box.width()) / 2, area_.left(),
                                std::max(area_.left(), area_.right() - box.width())));
        drawFitted(painter, box, span.label, font, colour);
        colour.setAlphaF(0.1F);
        painter.fillRect(QRectF(QPointF(left, area_.top()), QPointF(right, area_.bottom())),
                         colour);
    }
}

int spanRoomOf(const ChartData& data) {
    if (data.spans.empty()) {
        return 8;
    }
    return data.shape == Dots ? static_cast<int>(data.spans.size()) * windowPitch + 2 : 20;
}

} // namespace lastmove::charts
