#include "ui/model/scene/scene.h"

#include "ui/model/games/catalogue.h"

namespace lastmove {

bool Scene::answersHidden() const {
    return hideAnswers || tabOf(page) == Tab::Check || tabOf(page) == Tab::Learn ||
           page == Page::Play || (page == Page::Steps && askFirst);
}

void Scene::moveTo(Position next) {
    position = std::move(next);
    cursor = openingCursor();
    play.moves.clear();
    play.played = 0;
    why = {};
    std::erase_if(chartRanges,
                  [&](const auto& entry) { return !entry.second.holds(largestHeap(position)); });
}

const Walkthrough& walkthroughIn(const Scene& scene, const Problem& problem) {
    if (scene.hideAnswers && scene.method.isEmpty()) {
        for (const Walkthrough& each : problem.game.walkthroughs) {
            if (!problem.words->method(each.method).isTrick &&
                !each.limits.refusal(scene.position)) {
                return each;
            }
        }
    }
    return problem.game.walkthroughFor(scene.position, scene.method.toStdString());
}

charts::ChartRequest chartRequestIn(const Scene& scene, const charts::ChartKind& kind) {
    const auto chosen = scene.chartSettings.find(kind.id);
    const int usual = kind.setting ? kind.setting->usual : 0;
    const auto range = scene.chartRanges.find(kind.id);
    return {.position = kind.aboutMethods ? Position() : scene.position,
            .setting = chosen == scene.chartSettings.end() ? usual : chosen->second,
            .hideAnswers = scene.hideAnswers,
            .withFits = scene.showFits,
            .reach = kind.explores ? scene.chartReach : std::nullopt,
            .range =
                range == scene.chartRanges.end() ? std::nullopt : std::optional(range->second)};
}

Scene sceneOf(const Problem& problem) {
    return {.game = problem.id(), .position = problem.example, .cursor = steps::Cursor::end()};
}

Scene firstScene(const Catalogue& catalogue) {
    return sceneOf(catalogue.problems().front());
}

} // namespace lastmove
