// Short ways to write the scenes of the lessons that come with the program.

#pragma once

#include "ui/model/lessons/lesson.h"

namespace lastmove::shipped {

inline Scene at(const QString& game, Position position,
                const QString& tab = QStringLiteral("why")) {
    return {.game = game, .position = std::move(position), .tab = tab};
}

inline Scene steps(const QString& game, Position position, const QString& walkthrough,
                   steps::Cursor from = {}) {
    Scene scene = at(game, std::move(position), "explain");
    scene.walkthrough = walkthrough;
    scene.cursor = from;
    return scene;
}

inline Scene map(const QString& game, Position position, int setting) {
    Scene scene = at(game, std::move(position), "patterns");
    scene.chartSettings["pattern"] = setting;
    return scene;
}

inline Scene script(const QString& game, Position position, std::vector<Move> moves) {
    Scene scene = at(game, std::move(position), "play");
    scene.play.moves = std::move(moves);
    return scene;
}

/// A game on one heap.
inline Scene takes(const QString& game, Count heap, const std::vector<Count>& amounts) {
    Scene scene = script(game, {{heap}}, {});
    for (const Count amount : amounts) {
        scene.play.moves.push_back(taking(amount, heap));
        heap -= amount;
    }
    return scene;
}

std::vector<Slide> squaresSlides();
std::vector<Slide> growingSlides();
std::vector<Slide> logsSlides();
std::vector<Slide> grundySlides();

} // namespace lastmove::shipped
