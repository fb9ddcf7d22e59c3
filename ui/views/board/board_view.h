#pragma once

#include "ui/kit/widgets/picture_file.h"
#include "ui/model/games/problem.h"
#include "ui/views/board/board_painter.h"

#include <QVariantAnimation>
#include <QWidget>

namespace lastmove {

/// A board to play on. Pointing at a move, or the arrow keys, pick it; a click or Enter makes it.
class BoardView : public QWidget {
    Q_OBJECT

public:
    BoardView();

    /// If `move` leads to the new position from the one on show, it is animated first.
    void showPosition(const SharedProblem& problem, const Position& position, const Position& start,
                      const std::optional<Move>& move);
    void offerMoves(bool offer, bool showValues, const QString& trail);
    /// Picks a move by the numbers of its label, on the chosen heap if it fits there. One number
    /// is an amount to take, or a length to chop off.
    std::optional<Move> pickNumbers(const std::vector<Count>& numbers);
    BoardLayout boardLayout() const;
    /// The heaps, without the moves on offer.
    Picture picture(const QString& title) const;
    bool isAnimating() const { return animation_.state() == QAbstractAnimation::Running; }
    QSize minimumSizeHint() const override;

signals:
    void moveChosen(const lastmove::Move& move);
    void digitTyped(const QString& digit);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Count moveCount(std::size_t heap) const;
    void arrive();
    void skipAnimation();
    void chooseHeap(std::size_t heap);
    void stepHeap(bool down);
    void pick(const std::optional<Move>& move);
    void announce();
    void pickIndex(Count index);
    std::optional<Move> moveAt(const BoardLayout& layout, QPointF point) const;

    SharedProblem problem_;
    Board board_;
    /// The position that follows the animation.
    Position next_;
    QVariantAnimation animation_;
};

} // namespace lastmove
