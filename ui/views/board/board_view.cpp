#include "ui/views/board/board_view.h"

#include "ui/kit/theme/focus_ring.h"
#include "ui/kit/theme/motion.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/accessible.h"
#include "ui/kit/widgets/canvas.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QWheelEvent>

#include <algorithm>
#include <map>
#include <utility>

namespace lastmove {
namespace {

std::vector<Move> movesNamedBy(const std::vector<Count>& numbers, Count size) {
    switch (numbers.size()) {
    case 1:
        return {taking(numbers[0], size),
                {.leaves = {numbers[0], size - std::min(numbers[0], size)}}};
    case 2:
        return {{.leaves = numbers}};
    case 3:
        return {{.take = numbers[0], .leaves = {numbers[1], numbers[2]}}};
    default:
        return {};
    }
}

} // namespace

BoardView::BoardView() {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleRole(*this, QAccessible::Canvas);
    board_.hasStrip = true;
    animation_.setStartValue(0.01);
    animation_.setEndValue(1.0);
    animation_.setDuration(450);
    connect(&animation_, &QVariantAnimation::valueChanged, this, [this](const QVariant& progress) {
        board_.progress = progress.toDouble();
        update();
    });
    connect(&animation_, &QVariantAnimation::finished, this, &BoardView::arrive);
}

QSize BoardView::minimumSizeHint() const {
    return {scaled(260), scaled(130)};
}

void BoardView::showPosition(const SharedProblem& problem, const Position& position,
                             const Position& start, const std::optional<Move>& move) {
    const bool follows = animationsOn() && move && problem_ == problem &&
                         problem->game.rules.indexOf(next_, *move) &&
                         after(next_, *move) == position;
    animation_.stop();
    problem_ = problem;
    board_.problem = problem_.get();
    board_.setStart(start);
    board_.position = std::exchange(next_, position);
    if (follows) {
        board_.heap = move->heap;
        board_.picked = move;
        animation_.start();
    } else {
        arrive();
    }
}

void BoardView::arrive() {
    board_.position = next_;
    board_.progress = 0;
    chooseHeap(std::min(board_.heap, next_.heaps.size() - 1));
    if (moveCount(board_.heap) == 0) {
        stepHeap(true);
    }
}

void BoardView::skipAnimation() {
    if (isAnimating()) {
        animation_.stop();
        arrive();
    }
}

void BoardView::offerMoves(bool offer, bool showValues, const QString& trail) {
    board_.trail = trail;
    board_.offersMoves = offer;
    board_.showsValues = showValues;
    // The language may have changed since the last pick.
    if (board_.problem != nullptr) {
        announce();
    }
    update();
}

Count BoardView::moveCount(std::size_t heap) const {
    return board_.problem->game.rules.heaps->moveCount(board_.position.heaps[heap],
                                                       board_.position.turn);
}

void BoardView::chooseHeap(std::size_t heap) {
    board_.heap = heap;
    board_.firstMove = 0;
    pick(std::nullopt);
}

void BoardView::stepHeap(bool down) {
    const std::size_t count = board_.position.heaps.size();
    for (std::size_t step = 1; step < count; ++step) {
        if (const std::size_t heap = (board_.heap + (down ? step : count - step)) % count;
            moveCount(heap) > 0) {
            chooseHeap(heap);
            return;
        }
    }
}

void BoardView::pick(const std::optional<Move>& move) {
    board_.picked = move;
    board_.picksLeftEnd = false;
    announce();
    update();
}

void BoardView::announce() {
    const std::optional<Move>& move = board_.picked;
    const Words& words = *board_.problem->words;
    setAccessibleValue(
        *this, move ? words.played(words.mover(board_.position.turn), *move, isSum(board_.position))
                    : words.title(board_.position));
}

void BoardView::pickIndex(Count index) {
    Move move = board_.problem->game.rules.heaps->moveAt(board_.position.heaps[board_.heap], index);
    move.heap = board_.heap;
    board_.firstMove =
        std::clamp(board_.firstMove, index - std::min(index, boardLayout().page - 1), index);
    pick(move);
}

std::optional<Move> BoardView::pickNumbers(const std::vector<Count>& numbers) {
    skipAnimation();
    const std::vector<Count>& heaps = board_.position.heaps;
    for (std::size_t step = 0; step < heaps.size(); ++step) {
        const std::size_t heap = (board_.heap + step) % heaps.size();
        for (Move move : movesNamedBy(numbers, heaps[heap])) {
            move.heap = heap;
            if (const std::optional<Count> index =
                    board_.problem->game.rules.indexOf(board_.position, move)) {
                chooseHeap(heap);
                pickIndex(*index);
                pick(move);
                return move;
            }
        }
    }
    pick(std::nullopt);
    return std::nullopt;
}

BoardLayout BoardView::boardLayout() const {
    return layOutBoard(board_, QRectF(rect()).adjusted(6, 6, -6, -4));
}

Picture BoardView::picture(const QString& title) const {
    Board still = board_;
    still.position = next_;
    still.picked.reset();
    still.progress = 0;
    still.hasStrip = false;
    still.offersMoves = false;
    still.trail.clear();
    return pictureOf(title, size(),
                     [still, keptAlive = problem_](QPainter& painter, const QRectF& area,
                                                   const Colours& colours) {
                         paintBoard(painter, still, layOutBoard(still, area), colours);
                     });
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Colours& colours = coloursOf(*this);
    if (board_.problem != nullptr) {
        paintBoard(painter, board_, boardLayout(), colours);
    }
    drawFocusRing(painter, *this);
}

std::optional<Move> BoardView::moveAt(const BoardLayout& layout, QPointF point) const {
    for (const BoardLayout::Tile& tile : layout.tiles) {
        if (tile.box.contains(point)) {
            return tile.move;
        }
    }
    for (const PlacedHeap& placed : layout.heaps) {
        if (placed.box.contains(point)) {
            return artOf(board_).moveAt(board_, placed, point);
        }
    }
    return std::nullopt;
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    if (board_.offersMoves && !isAnimating()) {
        const BoardLayout layout = boardLayout();
        const QPointF point = layout.magnifier.fromRoom(event->position());
        pick(moveAt(layout, point));
        board_.picksLeftEnd = std::ranges::any_of(layout.heaps, [&](const PlacedHeap& each) {
            return each.box.contains(point) && point.x() < each.box.center().x();
        });
        setCursor(board_.picked ? Qt::PointingHandCursor : Qt::ArrowCursor);
    }
}

void BoardView::leaveEvent(QEvent* /*event*/) {
    if (board_.offersMoves && !isAnimating()) {
        pick(std::nullopt);
    }
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    if (!board_.offersMoves || isAnimating() || event->button() != Qt::LeftButton) {
        return;
    }
    const BoardLayout layout = boardLayout();
    const QPointF point = layout.magnifier.fromRoom(event->position());
    const auto heap = std::ranges::find_if(
        layout.heaps, [&](const PlacedHeap& each) { return each.box.contains(point); });
    if (const std::optional<Move> move = moveAt(layout, point)) {
        emit moveChosen(*move);
    } else if (heap != layout.heaps.end() && moveCount(heap->heap) > 0) {
        chooseHeap(heap->heap);
    } else if (layout.earlier.contains(point)) {
        board_.firstMove -= std::min(board_.firstMove, layout.page);
    } else if (layout.later.contains(point)) {
        board_.firstMove =
            std::min(board_.firstMove + layout.page, moveCount(board_.heap) - layout.page);
    }
    update();
}

void BoardView::wheelEvent(QWheelEvent* event) {
    event->setAccepted(board_.offersMoves && !isAnimating() && isSum(board_.position));
    if (event->isAccepted()) {
        stepHeap(event->angleDelta().y() < 0);
    }
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (board_.offersMoves) {
        skipAnimation();
    }
    if (!board_.offersMoves || moveCount(board_.heap) == 0) {
        event->ignore();
        return;
    }
    const Count last = moveCount(board_.heap) - 1;
    const auto now = board_.isPicked(board_.heap)
                         ? board_.problem->game.rules.indexOf(board_.position, *board_.picked)
                         : std::nullopt;
    const std::map<int, Count> targets{{Qt::Key_Home, 0},
                                       {Qt::Key_End, last},
                                       {Qt::Key_Left, now > 0 ? *now - 1 : 0},
                                       {Qt::Key_Right, now ? std::min(*now + 1, last) : 0}};
    const bool confirms = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space;
    if (targets.contains(key)) {
        pickIndex(targets.at(key));
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        stepHeap(key == Qt::Key_Down);
        pickIndex(0);
    } else if (confirms && board_.picked) {
        // A copy, as making the move changes what is picked.
        emit moveChosen(Move(*board_.picked));
    } else if (confirms) {
        pickIndex(0);
    } else if (key >= Qt::Key_0 && key <= Qt::Key_9) {
        emit digitTyped(event->text());
    } else {
        event->ignore();
    }
}

} // namespace lastmove
