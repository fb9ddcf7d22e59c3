#pragma once

#include "ui/views/charts/plot.h"

#include <QWidget>

namespace lastmove::charts {

class QtChart;

/// Shows a chart. The pointer or the arrow keys pick a mark; a click or Enter goes to it. Where the
/// chart can zoom, the wheel or + and − do that, and a drag or Shift with an arrow pans.
class ChartView : public QWidget {
    Q_OBJECT

public:
    ChartView();
    ~ChartView() override;

    /// Null leaves the view blank. Call it again after a change of language, theme or text size.
    void setChart(std::shared_ptr<const ChartData> chart, bool showCurrent);
    const std::shared_ptr<const ChartData>& chart() const { return data_; }
    /// Where a mark is drawn.
    QPoint pointOf(Count index);

    /// Around the picked mark, the position or the middle. Negative steps zoom out.
    void zoomBy(int steps);
    void showWhole();
    void openTable();

    QSize minimumSizeHint() const override;

signals:
    void positionChosen(const lastmove::Position& position);
    /// The user has zoomed or panned, and chart() is the new one.
    void rangeChanged();
    void chartChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        QPointF from;
        std::shared_ptr<const ChartData> chart;
        bool moved = false;
    };

    const Plot& plot();
    void paintChart(QPainter& painter, const Colours& colours);
    bool canZoom() const { return data_ && data_->zoom; }
    double shareAt(QPointF point);
    void showRange(ChartRange range);
    void pick(std::optional<Count> index);
    void choosePicked();
    void pressArrow(int key, bool pans);

    std::shared_ptr<const ChartData> data_;
    bool showCurrent_ = true;
    std::unique_ptr<QtChart> chart_;
    std::optional<Plot> plot_;
    /// The chart without its outlines, so that hovering repaints cheaply.
    QImage picture_;
    bool pictureIsStale_ = true;
    std::optional<Count> picked_;
    /// The heap that the keys zoom towards, which outlasts the marks of any one range.
    std::optional<Count> aim_;
    std::optional<Drag> drag_;
};

} // namespace lastmove::charts
