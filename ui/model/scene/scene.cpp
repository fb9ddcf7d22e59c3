#include "ui/model/scene/scene.h"

#include "ui/model/games/catalogue.h"

namespace lastmove {

void Scene::moveTo(Position next) {
    position = std::move(next);
    cursor = {};
    play.moves.clear();
    play.played = 0;
    why = {};
    std::erase_if(chartRanges,
                  [&](const auto& entry) { return !entry.second.holds(largestHeap(position)); });
}

charts::ChartRequest chartRequestIn(const Scene& scene, const charts::ChartKind& kind) {
    const auto chosen = scene.chartSettings.find(kind.id);
    const int usual = kind.setting ? kind.setting->usual : 0;
    const auto range = scene.chartRanges.find(kind.id);
    return {.position = kind.aboutMethods ? Position() : scene.position,
            .setting = chosen == scene.chartSettings.end() ? usual : chosen->second,
            .hideAnswers = scene.hideAnswers,
            .reach = kind.explores ? scene.chartReach : std::nullopt,
            .range =
                range == scene.chartRanges.end() ? std::nullopt : std::optional(range->second)};
}

Scene sceneOf(const Problem& problem) {
    return {.game = problem.id(), .position = problem.example};
}

Scene firstScene(const Catalogue& catalogue) {
    Scene scene = sceneOf(catalogue.problems().front());
    scene.cursor = steps::Cursor::end();
    return scene;
}

} // namespace lastmove
