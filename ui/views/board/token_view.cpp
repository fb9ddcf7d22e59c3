#include "ui/views/board/token_view.h"

#include "ui/kit/theme/focus_ring.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/accessible.h"
#include "ui/views/board/token_painter.h"

#include <QKeyEvent>
#include <QPainter>

namespace lastmove {

TokenView::TokenView() {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleRole(*this, QAccessible::Canvas);
}

QSize TokenView::minimumSizeHint() const {
    return {scaled(260), scaled(180)};
}

void TokenView::showBoard(const SharedProblem& problem, TokenBoard board) {
    problem_ = problem;
    board_ = std::move(board);
    board_->hasStrip = true;
    pick(std::nullopt);
}

void TokenView::clear() {
    board_.reset();
    problem_.reset();
    update();
}

void TokenView::offerMoves(bool offer, bool showValues) {
    if (board_) {
        board_->offersMoves = offer;
        board_->showsValues = showValues;
        pick(offer ? board_->picked : std::nullopt);
    }
}

void TokenView::pick(std::optional<std::size_t> offer) {
    board_->picked = offer;
    const Words& words = *problem_->words;
    setAccessibleValue(*this,
                       offer ? words.playedFrom(board_->position(), board_->offers[*offer].move)
                             : words.title(board_->position()));
    update();
}

void TokenView::turnTo(std::size_t offer) {
    board_->firstOffer =
        std::clamp(board_->firstOffer, offer - std::min(offer, boardLayout().page - 1), offer);
    pick(offer);
}

std::optional<Move> TokenView::pickNumbers(const std::vector<Count>& numbers) {
    if (!isOpen()) {
        return std::nullopt;
    }
    const Rules& rules = board_->rules();
    for (std::size_t index = 0; index < board_->offers.size(); ++index) {
        const Move& move = board_->offers[index].move;
        if (rules.sorted({move.leaves}) == rules.sorted({numbers})) {
            turnTo(index);
            return move;
        }
    }
    pick(std::nullopt);
    return std::nullopt;
}

TokenLayout TokenView::boardLayout() const {
    return layOutTokens(*board_, QRectF(rect()).adjusted(6, 6, -6, -4));
}

Picture TokenView::picture(const QString& title) const {
    TokenBoard still = *board_;
    still.picked.reset();
    still.hasStrip = false;
    still.offersMoves = false;
    return pictureOf(title, size(),
                     [still, keptAlive = problem_](QPainter& painter, const QRectF& area,
                                                   const Colours& colours) {
                         paintTokens(painter, still, layOutTokens(still, area), colours);
                     });
}

void TokenView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (board_) {
        paintTokens(painter, *board_, boardLayout(), coloursOf(*this));
    }
    drawFocusRing(painter, *this);
}

void TokenView::mouseMoveEvent(QMouseEvent* event) {
    if (isOpen()) {
        const TokenLayout layout = boardLayout();
        pick(layout.offerAt(layout.magnifier.fromRoom(event->position())));
    }
    setCursor(isOpen() && board_->picked ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void TokenView::leaveEvent(QEvent* /*event*/) {
    if (isOpen()) {
        pick(std::nullopt);
    }
}

void TokenView::mousePressEvent(QMouseEvent* event) {
    if (!isOpen() || event->button() != Qt::LeftButton) {
        return;
    }
    const TokenLayout layout = boardLayout();
    const QPointF point = layout.magnifier.fromRoom(event->position());
    std::size_t& first = board_->firstOffer;
    if (const std::optional<std::size_t> offer = layout.offerAt(point)) {
        // A copy, as making the move changes the board.
        emit moveChosen(Move(board_->offers[*offer].move));
    } else if (layout.earlier.contains(point)) {
        first -= std::min(first, layout.page);
    } else if (layout.later.contains(point)) {
        first = std::min(first + layout.page, board_->offers.size() - layout.page);
    }
    update();
}

void TokenView::keyPressEvent(QKeyEvent* event) {
    if (!isOpen()) {
        event->ignore();
        return;
    }
    const int key = event->key();
    const std::optional<std::size_t> now = board_->picked;
    const std::size_t last = board_->offers.size() - 1;
    const bool confirms = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space;
    if (confirms && now) {
        emit moveChosen(Move(board_->offers[*now].move));
    } else if (confirms || key == Qt::Key_Home) {
        turnTo(0);
    } else if (key == Qt::Key_End) {
        turnTo(last);
    } else if (key == Qt::Key_Left || key == Qt::Key_Up) {
        turnTo(std::max<std::size_t>(now.value_or(0), 1) - 1);
    } else if (key == Qt::Key_Right || key == Qt::Key_Down) {
        turnTo(now ? std::min(*now + 1, last) : 0);
    } else if (key >= Qt::Key_0 && key <= Qt::Key_9) {
        emit digitTyped(event->text());
    } else {
        event->ignore();
    }
}

} // namespace lastmove
