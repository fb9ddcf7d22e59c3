#pragma once

#include "solvers/practice/grading.h"
#include "ui/views/practice/cell_grid.h"

#include <QTransform>
#include <QWidget>

#include <memory>

namespace lastmove {

struct Colours;

/// An exercise's table, whose blanks are filled, or whose wrong cell is picked, by key or mouse.
class CellView : public QWidget {
    Q_OBJECT

public:
    CellView();

    void setExercise(Exercise exercise, std::shared_ptr<const Words> words);
    /// Puts a value in the current blank, and moves on.
    void enter(Count value);
    /// The largest value on offer. It is rounded up, so as not to hint at the answer.
    Count largestValue() const;
    /// Empty while there is a blank, which then becomes the current cell.
    std::optional<ExerciseAnswer> takeAnswer();
    /// Shows the true values, and marks the answer beside them.
    void reveal(const std::optional<ExerciseAnswer>& answer);
    /// Whether the cell has a tick, a cross or neither.
    std::optional<bool> markAt(std::size_t index) const;

    QPoint pointOf(std::size_t cell) const;
    void paintCells(QPainter& painter, const Colours& colours, bool withCursor) const;
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

signals:
    void submitted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    CellGrid gridAt(int width) const;
    /// From the grid at this width to the view, which it fills.
    QTransform placement(const CellGrid& grid) const;
    bool isOpen(std::size_t index) const;
    void moveTo(std::size_t index);
    void step(int direction);
    bool type(const QString& text);
    void paintCell(QPainter& painter, std::size_t index, const QRectF& box,
                   const Colours& colours) const;

    Exercise exercise_;
    std::shared_ptr<const Words> words_;
    /// What stands in each cell.
    std::vector<std::optional<Count>> entries_;
    std::size_t current_ = 0;
    /// The next digit lengthens the current cell's number.
    bool midNumber_ = false;
    bool revealed_ = false;
    /// The cell that was given as the wrong one.
    std::optional<std::size_t> picked_;
};

} // namespace lastmove
