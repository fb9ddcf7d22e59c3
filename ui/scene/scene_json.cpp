#include "ui/scene/scene_json.h"

#include "ui/games/problem.h"
#include "ui/text/json.h"

#include <algorithm>

namespace lastmove {
namespace {

// Anything but a whole number becomes a count that every limit refuses.
Count countFrom(const QJsonValue& value) {
    const qint64 whole = value.toInteger(-1);
    return whole < 0 ? unlimited : static_cast<Count>(whole);
}

} // namespace

QJsonObject toJson(const Scene& scene) {
    QJsonObject settings;
    for (const auto& [chart, value] : scene.chartSettings) {
        settings[chart] = value;
    }
    QJsonArray unfolded;
    std::ranges::copy(scene.unfolded, std::back_inserter(unfolded));
    return {{"game", scene.game},
            {"position", toJson(scene.position.heaps)},
            {"turn", toJson(scene.position.turn)},
            {"method", scene.method},
            {"tab", scene.tab},
            {"hide_answers", scene.hideAnswers},
            {"walkthrough", scene.walkthrough},
            {"cell", toJson(scene.cursor.cell)},
            {"step", toJson(scene.cursor.step)},
            {"chart", scene.chart},
            {"chart_settings", settings},
            {"unfolded", unfolded},
            {"check_page", scene.checkPage},
            {"hints_first", scene.hintsFirst}};
}

std::optional<Scene> sceneFromJson(const QJsonObject& json, const Catalogue& catalogue) {
    const Problem* problem = catalogue.find(json["game"].toString());
    if (problem == nullptr) {
        return std::nullopt;
    }
    Scene scene{.game = problem->id(), .position = {.turn = countFrom(json["turn"])}};
    for (const QJsonValueConstRef heap : json["position"].toArray()) {
        scene.position.heaps.push_back(countFrom(heap));
    }
    if (problem->game.limits.refusal(scene.position)) {
        return std::nullopt;
    }
    if (const QString id = json["method"].toString(); problem->game.method(id.toStdString())) {
        scene.method = id;
    }
    if (const QString id = json["walkthrough"].toString();
        problem->game.walkthrough(id.toStdString())) {
        scene.walkthrough = id;
    }
    if (const QString id = json["chart"].toString(); problem->chart(id)) {
        scene.chart = id;
    }
    for (const ChartKind& kind : problem->charts) {
        const QJsonValue value = json["chart_settings"][kind.id];
        if (kind.setting && value.isDouble()) {
            scene.chartSettings[kind.id] =
                std::clamp(value.toInt(), kind.setting->least, kind.setting->most);
        }
    }
    for (const QJsonValueConstRef section : json["unfolded"].toArray()) {
        scene.unfolded.insert(section.toString());
    }
    scene.tab = json["tab"].toString(scene.tab);
    scene.checkPage = json["check_page"].toString();
    scene.hintsFirst = json["hints_first"].toBool();
    scene.hideAnswers = json["hide_answers"].toBool();
    scene.cursor = {countFrom(json["cell"]), countFrom(json["step"])};
    return scene;
}

} // namespace lastmove
