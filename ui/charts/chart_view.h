#pragma once

#include "ui/charts/plot.h"

#include <QWidget>

namespace lastmove {

class QtChart;

/// Shows a chart. The pointer or the arrow keys pick a mark; a click or Enter goes to it.
class ChartView : public QWidget {
    Q_OBJECT

public:
    ChartView();
    ~ChartView() override;

    /// Null leaves the view blank. Call it again after a change of language, theme or text size.
    void setChart(std::shared_ptr<const ChartData> chart, bool showCurrent);
    /// Where a mark is drawn.
    QPoint pointOf(Count index);

    QSize minimumSizeHint() const override;

signals:
    void positionChosen(const lastmove::Position& position);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const Plot& plot();
    void pick(std::optional<Count> index);
    void choosePicked();

    std::shared_ptr<const ChartData> data_;
    bool showCurrent_ = true;
    std::unique_ptr<QtChart> chart_;
    std::optional<Plot> plot_;
    /// The chart without its outlines, so that hovering repaints cheaply.
    QPixmap picture_;
    std::optional<Count> picked_;
};

} // namespace lastmove
