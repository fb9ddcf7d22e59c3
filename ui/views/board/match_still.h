#pragma once

#include "ui/model/games/problem.h"
#include "ui/views/board/board.h"
#include "ui/views/board/token_board.h"

#include <variant>

namespace lastmove {

struct Scene;

/// What a MatchView shows of a scene, worked out so that it can be drawn without one.
struct MatchStill {
    QString status;
    QString detail;
    std::variant<Board, TokenBoard> board;
};

/// It may solve the game, so belongs in a job. The problem must outlive it.
MatchStill matchStillOf(const Problem& problem, const Scene& scene, const Control& control);
void paintMatch(QPainter& painter, const QRectF& area, const MatchStill& match,
                const Colours& colours);

} // namespace lastmove
