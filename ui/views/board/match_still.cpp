#include "ui/views/board/match_still.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"
#include "ui/views/board/board_painter.h"
#include "ui/views/board/match_text.h"
#include "ui/views/board/token_layout.h"
#include "ui/views/board/token_painter.h"

#include <QPainter>

namespace lastmove {

MatchStill matchStillOf(const Problem& problem, const Scene& scene, const Control& control) {
    const Rules& rules = problem.game.rules;
    const QString detail = matchDetail(problem, scene, scene.play.moves.empty());
    if (!rules.heaps) {
        TokenBoard tokens = tokenBoardOf(problem, scene.position, movesPlayedIn(scene), control);
        tokens.hasStrip = true;
        tokens.offersMoves = !tokens.offers.empty();
        tokens.showsValues = scene.play.showValues;
        return {matchStatus(problem, scene, tokens.offers.empty()), detail, std::move(tokens)};
    }
    Board board{&problem, positionPlayedTo(problem, scene)};
    const std::vector<Move> first = rules.moves(board.position, 1);
    board.setStart(scene.position);
    board.hasStrip = true;
    board.offersMoves = !first.empty();
    board.heap = first.empty() ? 0 : first.front().heap;
    board.trail = first.empty() ? matchTrail(problem, scene) : QString();
    return {matchStatus(problem, scene, first.empty()), detail, std::move(board)};
}

void paintMatch(QPainter& painter, const QRectF& area, const MatchStill& match,
                const Colours& colours) {
    const QFontMetricsF heading(fontOf(TextRole::Heading));
    const QRectF line(area.topLeft(), QSizeF(area.width(), heading.height()));
    drawFitted(painter, line, match.status, fontOf(TextRole::Heading), colours.text,
               Qt::AlignLeft | Qt::AlignVCenter);
    drawFitted(painter, line.adjusted(heading.horizontalAdvance(match.status) + scaled(8), 0, 0, 0),
               match.detail, fontOf(TextRole::Body), colours.muted,
               Qt::AlignRight | Qt::AlignVCenter);
    const QRectF room = area.adjusted(3, line.height() + scaled(5), -3, -2);
    if (const auto* board = std::get_if<Board>(&match.board)) {
        paintBoard(painter, *board, layOutBoard(*board, room), colours);
    } else {
        const auto& tokens = std::get<TokenBoard>(match.board);
        paintTokens(painter, tokens, layOutTokens(tokens, room), colours);
    }
}

} // namespace lastmove
