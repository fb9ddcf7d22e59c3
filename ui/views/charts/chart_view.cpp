#include "ui/views/charts/chart_view.h"

#include "ui/kit/theme/focus_ring.h"
#include "ui/kit/widgets/accessible.h"
#include "ui/kit/widgets/label.h"
#include "ui/views/charts/chart_table.h"
#include "ui/views/charts/qt_chart.h"
#include "ui/views/charts/zooming.h"

#include <QApplication>
#include <QKeyEvent>
#include <QToolTip>

#include <cmath>

namespace lastmove::charts {

ChartView::ChartView() {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleRole(*this, QAccessible::Chart);
    offerDataTable(*this, [this] { openTable(); });
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

ChartView::~ChartView() = default;

QSize ChartView::minimumSizeHint() const {
    return {scaled(200), scaled(120)};
}

void ChartView::setChart(std::shared_ptr<const ChartData> chart, bool showCurrent) {
    data_ = std::move(chart);
    showCurrent_ = showCurrent;
    chart_.reset();
    plot_.reset();
    picked_.reset();
    setAccessibleValue(*this, data_ ? data_->text().plainDetail : QString());
    update();
    emit chartChanged();
}

const Plot& ChartView::plot() {
    if (!chart_) {
        chart_ = std::make_unique<QtChart>(data_, coloursOf(*this));
    }
    if (!plot_) {
        plot_.emplace(data_, chart_->layOut(size()));
        pictureIsStale_ = true;
    }
    return *plot_;
}

QPoint ChartView::pointOf(Count index) {
    return plot().pointOf(data_->mark(index)).toPoint();
}

void ChartView::openTable() {
    if (data_) {
        showDataTable(*this, tableOf(data_));
    }
}

// A map zooms down its rows, and any other chart along x.
double ChartView::shareAt(QPointF point) {
    const QRectF& area = plot().area();
    return data_->shape == ChartData::Shape::Map ? (point.y() - area.top()) / area.height()
                                                 : (point.x() - area.left()) / area.width();
}

void ChartView::showRange(ChartRange range) {
    if (range != data_->zoom->shown) {
        QToolTip::hideText();
        setChart(std::make_shared<const ChartData>(data_->zoom->at(range)), showCurrent_);
        emit rangeChanged();
    }
}

void ChartView::zoomBy(int steps) {
    if (!canZoom()) {
        return;
    }
    const ChartRange shown = data_->zoom->shown;
    if (const auto index = picked_ ? picked_ : data_->current;
        index && (picked_ || !aim_ || !shown.holds(*aim_))) {
        const std::optional<Position> position = data_->probe(*index).position;
        aim_ = position ? std::optional(position->heaps.front()) : std::nullopt;
    }
    double share = 0.5;
    if (aim_ && shown.holds(*aim_)) {
        share = data_->x.scale == Axis::Scale::Log
                    ? shareAt(plot().pointOf({real(*aim_), 1}))
                    : (real(*aim_ - shown.first) + 0.5) / real(shown.size());
    }
    showRange(zoomedRange(*data_, share, std::pow(0.5, steps)));
}

void ChartView::showWhole() {
    if (canZoom()) {
        showRange(data_->zoom->whole);
    }
}

void ChartView::resizeEvent(QResizeEvent* /*event*/) {
    plot_.reset();
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Colours& colours = coloursOf(*this);
    if (data_) {
        paintChart(painter, colours);
    }
    drawFocusRing(painter, *this);
}

void ChartView::paintChart(QPainter& painter, const Colours& colours) {
    const Plot& marks = plot();
    if (std::exchange(pictureIsStale_, false) ||
        picture_.devicePixelRatio() != devicePixelRatio()) {
        if (const QSize pixels = size() * devicePixelRatio(); picture_.size() != pixels) {
            picture_ = QImage(pixels, QImage::Format_RGB32);
        }
        picture_.setDevicePixelRatio(devicePixelRatio());
        picture_.fill(colours.card);
        QPainter own(&picture_);
        own.setRenderHint(QPainter::Antialiasing);
        chart_->render(&own, rect());
        marks.draw(own, colours);
    }
    painter.drawImage(0, 0, picture_);
    if (showCurrent_ && data_->current) {
        marks.outline(painter, *data_->current, colours.text);
    }
    if (picked_) {
        marks.outline(painter, *picked_, colours.muted);
    }
}

void ChartView::pick(std::optional<Count> index) {
    picked_ = index;
    const Probe probe = index ? data_->probe(*index) : Probe();
    setCursor(probe.position ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (index) {
        setAccessibleValue(*this, probe.text);
        QToolTip::showText(mapToGlobal(pointOf(*index)), plainToolTip(probe.text), this);
    } else {
        QToolTip::hideText();
    }
    update();
}

void ChartView::choosePicked() {
    if (const auto position = picked_ ? data_->probe(*picked_).position : std::nullopt) {
        emit positionChosen(*position);
    }
}

void ChartView::mousePressEvent(QMouseEvent* event) {
    if (canZoom() && event->button() == Qt::LeftButton) {
        drag_ = {event->position(), data_};
    }
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    if (drag_ && canZoom() &&
        (drag_->moved ||
         (point - drag_->from).manhattanLength() >= QApplication::startDragDistance())) {
        drag_->moved = true;
        setCursor(Qt::ClosedHandCursor);
        showRange(pannedRange(*drag_->chart, shareAt(drag_->from) - shareAt(point)));
    } else if (const auto index = data_ ? plot().markAt(point) : std::nullopt; index != picked_) {
        pick(index);
    }
}

void ChartView::mouseReleaseEvent(QMouseEvent* event) {
    const bool dragged = std::exchange(drag_, std::nullopt).value_or(Drag()).moved;
    mouseMoveEvent(event);
    if (event->button() == Qt::LeftButton && !dragged) {
        choosePicked();
    }
}

void ChartView::wheelEvent(QWheelEvent* event) {
    const QPointF notches = QPointF(event->angleDelta()) / 120;
    if (!canZoom()) {
        event->ignore();
    } else if (std::abs(notches.x()) > std::abs(notches.y())) {
        showRange(pannedRange(*data_, -notches.x() / 8));
    } else {
        showRange(zoomedRange(*data_, std::clamp(shareAt(event->position()), 0.0, 1.0),
                              std::pow(0.6, notches.y())));
    }
}

void ChartView::leaveEvent(QEvent* /*event*/) {
    pick(std::nullopt);
}

void ChartView::pressArrow(int key, bool pans) {
    const bool isMap = data_->shape == ChartData::Shape::Map;
    const bool sideways = key == Qt::Key_Left || key == Qt::Key_Right;
    const bool back = key == Qt::Key_Left || key == (isMap ? Qt::Key_Up : Qt::Key_Down);
    const Count leap = isMap ? data_->columns() : std::max<Count>(1, data_->size / 20);
    const Count stride = sideways ? 1 : leap;
    const Count from = picked_.value_or(data_->current.value_or(0));
    // Going back from 0 wraps round to a huge index, which is out of range too.
    const Count to = back ? from - stride : from + stride;
    if (canZoom() && pans) {
        showRange(pannedRange(*data_, back ? -0.25 : 0.25));
    } else if (data_->size > 0) {
        pick(to < data_->size ? to : from);
    }
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        choosePicked();
    } else if (data_ && key >= Qt::Key_Left && key <= Qt::Key_Down) {
        pressArrow(key, event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoomBy(key == Qt::Key_Minus ? -1 : 1);
    } else if (key == Qt::Key_Home) {
        showWhole();
    } else {
        event->ignore();
    }
}

} // namespace lastmove::charts
