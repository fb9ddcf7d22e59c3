#include "ui/scene/scene.h"

#include "ui/games/problem.h"

namespace lastmove {

void Scene::moveTo(Position next) {
    position = std::move(next);
    cursor = {};
    play.moves.clear();
    play.played = 0;
    why = {};
}

ChartRequest chartRequestIn(const Scene& scene, const ChartKind& kind) {
    const auto chosen = scene.chartSettings.find(kind.id);
    const int usual = kind.setting ? kind.setting->usual : 0;
    return {kind.aboutMethods ? Position() : scene.position, std::nullopt,
            chosen == scene.chartSettings.end() ? usual : chosen->second, scene.hideAnswers};
}

Scene sceneOf(const Problem& problem) {
    return {.game = problem.id(), .position = problem.example};
}

Scene firstScene(const Catalogue& catalogue) {
    Scene scene = sceneOf(catalogue.problems().front());
    scene.cursor = Cursor::end();
    return scene;
}

} // namespace lastmove
