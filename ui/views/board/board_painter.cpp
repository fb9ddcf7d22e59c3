#include "ui/views/board/board_painter.h"

#include "solvers/play/match.h"
#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/games/problem.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"
#include "ui/views/board/token_painter.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <utility>

namespace lastmove {
namespace {

/// From a sample. The last move need not have the longest label, as it may leave one piece.
double widestMoveLabel(const HeapRules& rules, Count size, Count count) {
    const QFontMetricsF metrics(fontOf(TextRole::Strong));
    double widest = 0;
    for (Count back = 0; back < count; back += 1 + count / 64) {
        widest = std::max(
            widest, metrics.horizontalAdvance(moveLabel(rules.moveAt(size, count - 1 - back))));
    }
    return widest;
}

void placeTiles(const Board& board, const QRectF& strip, BoardLayout& layout) {
    const Rules& rules = board.problem->game.rules;
    const Count size = board.position.heaps[board.heap];
    const Count count = rules.heaps->moveCount(size, board.position.turn);
    if (count == 0) {
        return;
    }
    const double widest = widestMoveLabel(*rules.heaps, size, count);
    const double pitch =
        std::min(std::max<double>(widest + scaled(22), scaled(66)), strip.width() / 2);
    const double arrow = scaled(30);
    const bool grows = rules.heaps->moveCount(size, board.position.turn + 1) > count;
    const bool paged = real(count + (grows ? 1 : 0)) * pitch > strip.width();
    layout.page = paged ? std::max<Count>(1, static_cast<Count>(
                                                 std::max(0.0, strip.width() - 2 * arrow) / pitch))
                        : count;
    const Count first = std::min(board.firstMove, count - std::min(count, layout.page));
    const Count end = std::min(count, first + layout.page);
    QRectF box(strip.center().x() - real(end - first + (grows && !paged ? 1 : 0)) * pitch / 2 + 2,
               strip.top(), pitch - 4, strip.height());
    if (first > 0) {
        layout.earlier = {box.left() - arrow, box.top(), arrow - 4, box.height()};
    }
    for (Count index = first; index < end; ++index, box.translate(pitch, 0)) {
        layout.tiles.push_back({rules.heaps->moveAt(size, index), box});
        layout.tiles.back().move.heap = board.heap;
    }
    if (end < count) {
        layout.later = {box.topLeft(), QSizeF(arrow - 4, box.height())};
    } else if (grows && !paged) {
        layout.nextTurn = box;
    }
}

void drawTile(QPainter& painter, const Board& board, const BoardLayout::Tile& tile, double share,
              const Colours& colours) {
    const Game& game = board.problem->game;
    // For the player who makes the move.
    const auto value =
        board.showsValues
            ? std::optional(winIf(game.solver->outcome(after(board.position, tile.move), {}) ==
                                  Outcome::Loss))
            : std::nullopt;
    const bool picked =
        board.isPicked(tile.move.heap) && game.rules.indexOf(board.position, *board.picked) ==
                                              game.rules.indexOf(board.position, tile.move);
    drawBox(painter, tile.box, scaled(8), value ? colours.of(value).soft : colours.window,
            picked ? colours.text : colours.border, picked ? scaled(2) : 1);
    const QRectF label(tile.box.left() + scaled(6), tile.box.bottom() - scaled(22),
                       tile.box.width() - scaled(12), scaled(20));
    const double inset = scaled(7);
    artOf(board).drawMove(painter,
                          {tile.box.topLeft() + QPointF(inset, inset),
                           label.topRight() - QPointF(inset - scaled(6), 1)},
                          tile.move, share, colours);
    drawFitted(painter, label, moveLabel(tile.move), fontOf(TextRole::Strong), colours.text);
    if (value) {
        const QRectF badge(tile.box.right() - scaled(16), tile.box.top() - scaled(4), scaled(18),
                           scaled(18));
        drawBox(painter, badge, scaled(5), colours.of(value).solid);
        drawFitted(painter, badge, value == Outcome::Win ? "✓" : "✗", fontOf(TextRole::Caption),
                   colours.onSolid);
    }
}

void drawStrip(QPainter& painter, const Board& board, const BoardLayout& layout,
               const Colours& colours) {
    for (const BoardLayout::Tile& tile : layout.tiles) {
        drawTile(painter, board, tile,
                 real(tile.move.take) / real(std::max<Count>(layout.tiles.back().move.take, 1)),
                 colours);
    }
    drawPageArrows(painter, layout.earlier, layout.later, colours);
    if (!layout.nextTurn.isEmpty()) {
        painter.setPen(QPen(colours.faint, 1.3, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(layout.nextTurn.adjusted(1, 1, -1, -1), scaled(8), scaled(8));
        painter.setPen(colours.muted);
        QFont small = fontOf(TextRole::Small);
        // Three lines have to fit above the amount.
        small.setPixelSize(std::clamp(
            static_cast<int>((layout.nextTurn.height() - scaled(26)) / 3.7), 6, small.pixelSize()));
        painter.setFont(small);
        QRectF label = layout.nextTurn.adjusted(scaled(5), 0, -scaled(5), -scaled(2));
        label.setTop(label.bottom() - scaled(20));
        painter.drawText(QRectF(QPointF(label.left(), layout.nextTurn.top()), label.topRight()),
                         Qt::AlignCenter | Qt::TextWordWrap, Tr::tr("from next turn"));
        const Move next = board.problem->game.rules.heaps->moveAt(board.position.heaps[board.heap],
                                                                  layout.tiles.size());
        drawFitted(painter, label, moveLabel(next), fontOf(TextRole::Strong), colours.muted);
    }
}

void drawWrapped(QPainter& painter, const QRectF& area, const QString& trail,
                 const Colours& colours) {
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    const QRectF box = area.adjusted(scaled(12), 0, -scaled(12), 0);
    // A line may break only between two positions.
    const QString text = QString(trail).replace(u' ', QChar::Nbsp).replace("→\u00a0", "→ ");
    QFont font = fontOf(TextRole::Headline);
    const auto fits = [&] {
        return box.contains(QFontMetricsF(font).boundingRect(box, flags, text));
    };
    while (font.pixelSize() > 6 && !fits()) {
        font.setPixelSize(font.pixelSize() - 1);
    }
    painter.setFont(font);
    painter.setPen(colours.text);
    painter.drawText(box, flags, text);
}

std::size_t heapsLeftOut(const Board& board, const BoardLayout& layout) {
    const auto filled =
        std::ranges::count_if(board.position.heaps, [](Count heap) { return heap > 0; });
    return static_cast<std::size_t>(
        filled - std::ranges::count_if(layout.heaps, [&](const PlacedHeap& each) {
            return board.position.heaps[each.heap] > 0;
        }));
}

/// The room that the start of the game fills at the usual size, with a row of chips or logs broken
/// into this many lines.
QSizeF sizeWanted(const Board& board, int lines) {
    const bool inLine = liesInLines(board.problem->board);
    const double share = std::ceil(real(inLine ? board.totalAtStart : board.longest) / lines);
    const double units = inLine ? std::max(share, real(board.longest)) : share;
    const double rows = inLine ? lines : lines * real(board.heapsAtStart);
    const double unit = board.problem->board == BoardKind::Spools ? 26 : 46;
    // Growing must not push a move of the strip out of view.
    const double moves =
        board.hasStrip ? real(std::min<Count>(
                             board.problem->game.rules.heaps->moveCount(board.longest, 1), 14))
                       : 0;
    return scaledSize(
        std::clamp(std::max(100 + units * unit, moves * (inLine ? 96 : 70)), 380.0, 2'000.0),
        std::min(rows, 20.0) * (board.problem->board == BoardKind::Pins ? 90 : 60) +
            (board.hasStrip ? 160 : 50));
}

/// In a tall room, breaking a long row lets the whole board be drawn larger.
Magnifier magnifierFor(const Board& board, const QRectF& room) {
    constexpr int mostLines = 4;
    constexpr double gainWorthABreak = 1.2;
    const bool canBreak = liesInLines(board.problem->board) ||
                          (board.problem->board == BoardKind::Chips && board.heapsAtStart == 1);
    Magnifier best(room, sizeWanted(board, 1));
    for (int lines = 2; canBreak && lines <= mostLines; ++lines) {
        const Magnifier broken(room, sizeWanted(board, lines));
        if (broken.factor() >= best.factor() * gainWorthABreak) {
            best = broken;
        }
    }
    return best;
}

} // namespace

void drawPageArrows(QPainter& painter, const QRectF& earlier, const QRectF& later,
                    const Colours& colours) {
    for (const auto& [box, arrow] : {std::pair{earlier, "‹"}, {later, "›"}}) {
        if (!box.isEmpty()) {
            drawBox(painter, box, scaled(8), colours.neutral.soft);
            drawFitted(painter, box, arrow, fontOf(TextRole::Headline), colours.text);
        }
    }
}

BoardLayout layOutBoard(const Board& board, const QRectF& room) {
    BoardLayout layout{magnifierFor(board, room)};
    const QRectF area = layout.magnifier.area();
    QRectF heaps = area;
    if (board.hasStrip) {
        const double height = std::clamp<double>(area.height() * 0.3, scaled(50), scaled(84));
        heaps.setBottom(area.bottom() - height - scaled(10));
        layout.strip = {area.left(), area.bottom() - height, area.width(), height};
        placeTiles(board, layout.strip, layout);
    }
    layout.heaps = artOf(board).placeHeaps(board, heaps);
    if (heapsLeftOut(board, layout) > 0) {
        layout.note = {heaps.left(), heaps.bottom() - scaled(14), heaps.width(), scaled(16) * 1.0};
        heaps.setBottom(layout.note.top());
        layout.heaps = artOf(board).placeHeaps(board, heaps);
    }
    return layout;
}

void paintBoard(QPainter& painter, const Board& board, const BoardLayout& layout,
                const Colours& colours) {
    painter.save();
    painter.setTransform(layout.magnifier.transform(), true);
    painter.setRenderHint(QPainter::Antialiasing);
    // With nothing left on the board, the course of the game takes its place.
    if (!board.trail.isEmpty() && largestHeap(board.position) == 0) {
        drawWrapped(painter, layout.magnifier.area(), board.trail, colours);
        painter.restore();
        return;
    }
    for (const PlacedHeap& placed : layout.heaps) {
        artOf(board).drawHeap(painter, board, placed, colours);
    }
    if (const std::size_t missing = heapsLeftOut(board, layout); missing > 0) {
        drawFitted(painter, layout.note, Tr::tr("Not drawn: %1 more").arg(number(missing)),
                   fontOf(TextRole::Small), colours.muted, Qt::AlignRight | Qt::AlignVCenter);
    }
    if (layout.tiles.empty()) {
        drawFitted(painter, layout.strip, board.trail, fontOf(TextRole::Field), colours.text);
    }
    painter.setOpacity(board.offersMoves || board.progress > 0 ? 1 : 0.45);
    drawStrip(painter, board, layout, colours);
    painter.restore();
}

double heightForPosition(const Problem& problem, const Position& position, double width) {
    constexpr int tallest = 640;
    if (!problem.game.rules.heaps) {
        const bool isGrid = problem.game.rules.width == 2 &&
                            TokenBoard{&problem, {position}}.given().rules.list.empty();
        const double rows = isGrid ? real(largestHeap(position)) + 1 : 0;
        return scaled(std::clamp<double>(30 + 18 * rows, 220, tallest));
    }
    if (drawable.refusal(position)) {
        return 0;
    }
    Board board{&problem, position};
    board.setStart(position);
    // Heaps in lines shrink rather than go missing, so they ask for their room at once.
    const double lines =
        liesInLines(problem.board) ? std::ceil(real(position.heaps.size()) / 8) : 1;
    int height = static_cast<int>(std::clamp<double>(lines * 50, 90, tallest));
    while (height < tallest &&
           heapsLeftOut(board, layOutBoard(board, {0, 0, width, scaled(height) * 1.0})) > 0) {
        height += 30;
    }
    return scaled(height);
}

void paintPosition(QPainter& painter, const QRectF& area, const Problem& problem,
                   const Position& position, const Colours& colours,
                   std::span<const Position> beside) {
    if (!problem.game.rules.heaps) {
        const TokenBoard board{&problem, {position}};
        paintTokens(painter, board, layOutTokens(board, area), colours);
    } else if (!drawable.refusal(position)) {
        Board board{&problem, position};
        board.setStart(position);
        for (const Position& other : beside) {
            board.shareScaleWith(other);
        }
        paintBoard(painter, board, layOutBoard(board, area), colours);
    }
}

} // namespace lastmove
