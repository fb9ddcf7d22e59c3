#pragma once

#include "solvers/play/match.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/picture_file.h"

#include <QWidget>

class QPainter;

namespace lastmove {

/// Who could force a win after each move of a game: a line that changes lanes at every blunder.
class ReviewChart : public QWidget {
    Q_OBJECT

public:
    ReviewChart();

    void showReview(Review review, const std::array<QString, 2>& players, std::size_t played);
    QPointF pointOf(std::size_t played) const;
    Picture picture(const QString& title) const;
    QSize minimumSizeHint() const override;

signals:
    /// A click, or an arrow key, asks for the board after this many moves.
    void momentChosen(std::size_t played);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void openTable();
    QRectF lanes() const;
    std::size_t moveCount() const { return review_.leaders.size() - 1; }
    void drawAxis(QPainter& painter, const Colours& colours) const;
    void draw(QPainter& painter, const Colours& colours) const;

    Review review_{{0}};
    /// For each value in Review::leaders.
    std::array<QString, 3> names_;
    std::size_t played_ = 0;
};

} // namespace lastmove
