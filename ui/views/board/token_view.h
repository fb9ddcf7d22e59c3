#pragma once

#include "ui/kit/widgets/picture_file.h"
#include "ui/views/board/token_layout.h"

#include <QWidget>

namespace lastmove {

/// The board of a game without heaps. Pointing at a move, or the arrow keys, pick it; a click or
/// Enter makes it.
class TokenView : public QWidget {
    Q_OBJECT

public:
    TokenView();

    /// The board must be of that problem.
    void showBoard(const SharedProblem& problem, TokenBoard board);
    void clear();
    void offerMoves(bool offer, bool showValues);
    /// Picks the first move that leaves these numbers.
    std::optional<Move> pickNumbers(const std::vector<Count>& numbers);

    /// Empty while it shows nothing.
    const std::optional<TokenBoard>& board() const { return board_; }
    // These two need a board.
    TokenLayout boardLayout() const;
    Picture picture(const QString& title) const;

    QSize minimumSizeHint() const override;

signals:
    void moveChosen(const lastmove::Move& move);
    void digitTyped(const QString& digit);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool isOpen() const { return board_ && board_->offersMoves && !board_->offers.empty(); }
    void pick(std::optional<std::size_t> offer);
    /// Also brings its tile into view.
    void turnTo(std::size_t offer);

    SharedProblem problem_;
    std::optional<TokenBoard> board_;
};

} // namespace lastmove
