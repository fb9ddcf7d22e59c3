#include "ui/charts/chart_view.h"

#include "ui/charts/qt_chart.h"
#include "ui/theme/drawing.h"
#include "ui/widgets/label.h"

#include <QKeyEvent>
#include <QToolTip>

namespace lastmove {

ChartView::ChartView() {
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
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
    updateGeometry();
    update();
}

const Plot& ChartView::plot() {
    if (!chart_) {
        chart_ = std::make_unique<QtChart>(data_, coloursOf(*this));
    }
    if (!plot_) {
        plot_.emplace(data_, chart_->layOut(size()));
        picture_ = {};
    }
    return *plot_;
}

QPoint ChartView::pointOf(Count index) {
    return plot().pointOf(data_->mark(index)).toPoint();
}

void ChartView::resizeEvent(QResizeEvent* /*event*/) {
    plot_.reset();
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
    if (!data_) {
        return;
    }
    const Colours& colours = coloursOf(*this);
    const Plot& marks = plot();
    if (picture_.isNull() || picture_.devicePixelRatio() != devicePixelRatio()) {
        picture_ = QPixmap(size() * devicePixelRatio());
        picture_.setDevicePixelRatio(devicePixelRatio());
        picture_.fill(colours.card);
        QPainter painter(&picture_);
        painter.setRenderHint(QPainter::Antialiasing);
        chart_->render(&painter, rect());
        marks.draw(painter, colours);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, picture_);
    if (showCurrent_ && data_->current) {
        marks.outline(painter, *data_->current, colours.text);
    }
    if (picked_) {
        marks.outline(painter, *picked_, colours.muted);
    }
    if (hasFocus()) {
        drawBox(painter, rect(), 6, {}, colours.win.solid, 2);
    }
}

void ChartView::pick(std::optional<Count> index) {
    picked_ = index;
    const Probe probe = index ? data_->probe(*index) : Probe();
    setCursor(probe.position ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setAccessibleDescription(probe.text);
    if (index) {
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

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    if (const auto index = data_ ? plot().markAt(event->position()) : std::nullopt;
        index != picked_) {
        pick(index);
    }
}

void ChartView::mouseReleaseEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    if (event->button() == Qt::LeftButton) {
        choosePicked();
    }
}

void ChartView::leaveEvent(QEvent* /*event*/) {
    pick(std::nullopt);
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool sideways = key == Qt::Key_Left || key == Qt::Key_Right;
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        choosePicked();
    } else if (data_ && (sideways || key == Qt::Key_Up || key == Qt::Key_Down)) {
        const bool isMap = data_->shape == ChartData::Shape::Map;
        const Count leap = isMap ? data_->columns() : std::max<Count>(1, data_->size / 20);
        const Count stride = sideways ? 1 : leap;
        const bool back = key == Qt::Key_Left || key == (isMap ? Qt::Key_Up : Qt::Key_Down);
        const Count from = picked_.value_or(data_->current.value_or(0));
        // Going back from 0 wraps round to a huge index, which is out of range too.
        const Count to = back ? from - stride : from + stride;
        pick(to < data_->size ? to : from);
    } else {
        event->ignore();
    }
}

} // namespace lastmove
