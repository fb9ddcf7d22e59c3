#pragma once

#include "solvers/steps/trace.h"
#include "ui/views/steps/table_layout.h"

#include <QWidget>

namespace lastmove::steps {

/// Shows one step of any method's table.
class TableView : public QWidget {
    Q_OBJECT

public:
    TableView();

    /// A null trace leaves the view blank.
    void showStep(std::shared_ptr<const Trace> trace, Step step, std::shared_ptr<const Words> words,
                  TableFit fit = TableFit::UsualSize);
    /// Rings the cells of these sizes, which a student says that the step reads.
    void showNamed(const std::vector<Count>& sizes);
    TableLayout cellLayout() const;

    /// Where a cell that is in view is drawn.
    QPoint pointOf(Cell cell) const;
    QSize minimumSizeHint() const override;

signals:
    /// A click, with the cell's place in the order of filling.
    void cellChosen(lastmove::steps::Cell cell, lastmove::Count order);
    /// A double click.
    void positionChosen(const lastmove::Position& position);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    QString spokenCell() const;
    void ringNamed(QPainter& painter, const TableLayout& placed) const;
    std::optional<Cell> cellAt(QPointF point) const;
    Position positionOf(Cell cell) const;

    std::shared_ptr<const Trace> trace_;
    Step step_;
    TableFit fit_ = TableFit::UsualSize;
    std::vector<Count> named_;
    std::shared_ptr<const Words> words_;
    /// A click moves the cells, so the second click of a pair must not look again.
    std::optional<Position> clicked_;
};

} // namespace lastmove::steps
