// Short ways to write the scenes of the lessons that come with the program.

#pragma once

#include "ui/model/lessons/lesson.h"
#include "ui/model/scene/pages.h"

namespace lastmove::shipped {

inline Scene at(const QString& game, Position position, Page page = Page::Proof) {
    return {.game = game, .position = std::move(position), .page = page};
}

inline Scene steps(const QString& game, Position position, const QString& method,
                   steps::Cursor from = {}) {
    Scene scene = at(game, std::move(position), Page::Steps);
    scene.method = method;
    scene.cursor = from;
    return scene;
}

inline Scene map(const QString& game, Position position, int setting) {
    Scene scene = at(game, std::move(position), Page::Patterns);
    scene.chartSettings["pattern"] = setting;
    return scene;
}

inline Scene script(const QString& game, Position position, std::vector<Move> moves) {
    Scene scene = at(game, std::move(position), Page::Play);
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
