#include "ui/scene/scene.h"

#include "ui/games/problem.h"

namespace lastmove {

Scene sceneOf(const Problem& problem) {
    return {.game = problem.id(), .position = problem.example};
}

Scene firstScene(const Catalogue& catalogue) {
    Scene scene = sceneOf(catalogue.problems().front());
    scene.cursor = Cursor::end();
    return scene;
}

} // namespace lastmove
