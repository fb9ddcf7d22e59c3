#include "ui/model/scene/scene_json.h"

#include "solvers/games/rules/rules_error.h"
#include "solvers/play/match.h"
#include "solvers/proof/proof_tree.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/text/json.h"

#include <algorithm>

namespace lastmove {
namespace {

// Anything but a whole number becomes a count that every limit refuses.
Count countFrom(const QJsonValue& value) {
    const qint64 whole = value.toInteger(-1);
    return whole < 0 ? unlimited : static_cast<Count>(whole);
}

std::vector<Count> countsFrom(const QJsonValue& list) {
    std::vector<Count> counts;
    for (const QJsonValueConstRef each : list.toArray()) {
        counts.push_back(countFrom(each));
    }
    return counts;
}

Count countOr(const QJsonValue& value, Count otherwise) {
    return value.isUndefined() ? otherwise : countFrom(value);
}

QStringList opponentIds() {
    return {"perfect", "fallible", "person"};
}

QJsonObject playToJson(const PlayState& play) {
    QJsonArray moves;
    for (const Move& move : play.moves) {
        moves << QJsonObject{{"heap", toJson(Count{move.heap})},
                             {"take", toJson(move.take)},
                             {"leaves", toJson(move.leaves)}};
    }
    return {{"moves", moves},
            {"played", toJson(Count{play.played})},
            {"opponent", opponentIds().at(static_cast<int>(play.opponent))},
            {"computer_starts", play.computerStarts},
            {"show_values", play.showValues}};
}

PlayState playFrom(const QJsonValue& json, const Game& game, const Position& start) {
    PlayState play{.opponent = static_cast<Opponent>(
                       std::max<qsizetype>(0, opponentIds().indexOf(json["opponent"].toString()))),
                   .computerStarts = json["computer_starts"].toBool(),
                   .showValues = json["show_values"].toBool()};
    for (const QJsonValue move : json["moves"].toArray()) {
        play.moves.push_back({static_cast<std::size_t>(countOr(move["heap"], 0)),
                              game.rules.scores ? static_cast<Count>(move["take"].toInteger())
                                                : countOr(move["take"], 0),
                              countsFrom(move["leaves"])});
    }
    try {
        play.moves.resize(drawable.refusal(start) ? 0
                                                  : legalMoveCount(game.rules, start, play.moves));
    } catch (const RulesError&) {
        play.moves.clear();
    } catch (const TooLargeToShow&) {
        play.moves.clear();
    }
    play.played =
        static_cast<std::size_t>(std::min<Count>(countOr(json["played"], 0), play.moves.size()));
    return play;
}

QJsonObject whyToJson(const Unfolding& why) {
    QJsonArray chosen;
    for (const auto& [path, shown] : why.chosen) {
        chosen << QJsonObject{{"path", toJson(path)}, {"shown", toJson(shown)}};
    }
    return {{"levels", toJson(why.levels)}, {"chosen", chosen}};
}

Unfolding whyFrom(const QJsonValue& json) {
    Unfolding why;
    if (json["levels"].isDouble()) {
        why.levels = std::min<Count>(countFrom(json["levels"]), ProofTree::mostByLevels);
    }
    // The file must not be able to ask for more nodes than there is memory for.
    Count room = ProofTree::mostByLevels;
    for (const QJsonValue each : json["chosen"].toArray()) {
        const Count shown = std::min(countFrom(each["shown"]), std::max(room, ProofTree::batch));
        room -= shown > ProofTree::batch ? shown : 0;
        why.chosen[countsFrom(each["path"])] = shown;
    }
    return why;
}

void readCharts(const QJsonObject& json, const Problem& problem, Scene& scene) {
    for (const charts::ChartKind& kind : problem.charts) {
        const QJsonValue value = json["chart_settings"][kind.id];
        if (kind.setting && value.isDouble()) {
            scene.chartSettings[kind.id] =
                std::clamp(value.toInt(), kind.setting->least, kind.setting->most);
        }
        const std::vector<Count> ends = countsFrom(json["chart_ranges"][kind.id]);
        if (ends.size() == 2 && ends[0] <= ends[1] && ends[1] != unlimited) {
            scene.chartRanges[kind.id] = {ends[0], ends[1]};
        }
        if (const Count reach = countFrom(json["chart_reach"]);
            kind.explores && reach > 0 && reach <= kind.largest) {
            scene.chartReach = reach;
        }
    }
}

} // namespace

QJsonObject toJson(const Scene& scene) {
    QJsonObject settings;
    for (const auto& [chart, value] : scene.chartSettings) {
        settings[chart] = value;
    }
    QJsonObject ranges;
    for (const auto& [chart, range] : scene.chartRanges) {
        ranges[chart] = toJson(std::vector{range.first, range.last});
    }
    QJsonArray unfolded;
    std::ranges::copy(scene.unfolded, std::back_inserter(unfolded));
    const PageName page = storedNameOf(scene.page);
    return {{"game", scene.game},
            {"position", toJson(scene.position.heaps)},
            {"turn", toJson(scene.position.turn)},
            {"method", scene.method},
            {"tab", page.tab},
            {"hide_answers", scene.hideAnswers},
            {"walkthrough", scene.method},
            {"cell", toJson(scene.cursor.cell)},
            {"step", toJson(scene.cursor.step)},
            {"chart", scene.chart},
            {"chart_settings", settings},
            {"chart_reach", toJson(scene.chartReach)},
            {"chart_ranges", ranges},
            {"show_fits", scene.showFits},
            {"unfolded", unfolded},
            {"check_page", page.tab == u"check" ? page.part : QString()},
            {"hints_first", scene.hintsFirst},
            {"ask_first", scene.askFirst},
            {"play", playToJson(scene.play)},
            {"why", whyToJson(scene.why)},
            {"methods_page", page.tab == u"methods" ? page.part : QString()},
            {"code_method", scene.codeMethod},
            {"code_language", scene.codeLanguage}};
}

std::optional<Scene> sceneFromJson(const QJsonObject& json, const Catalogue& catalogue,
                                   const Control& control) {
    const SharedProblem problem = catalogue.find(json["game"].toString(), control);
    if (problem == nullptr) {
        return std::nullopt;
    }
    Scene scene{.game = problem->id(),
                .position = {countsFrom(json["position"]), countOr(json["turn"], 1)}};
    if (problem->game.limits.refusal(scene.position, control)) {
        return std::nullopt;
    }
    const QString tab = json["tab"].toString();
    scene.page = pageNamed({tab, json[tab == u"check" ? "check_page" : "methods_page"].toString()});
    // The solver once had a method of its own, which gives way wherever the explainer is on show.
    QString method = json["walkthrough"].toString();
    if (method.isEmpty() && scene.page != Page::Steps) {
        method = json["method"].toString();
    }
    if (problem->game.walkthrough(method.toStdString()) != nullptr) {
        scene.method = method;
    }
    if (const QString id = json["chart"].toString(); problem->chart(id)) {
        scene.chart = id;
    }
    readCharts(json, *problem, scene);
    for (const QJsonValueConstRef section : json["unfolded"].toArray()) {
        scene.unfolded.insert(section.toString());
    }
    // Scenes from before there was a choice showed them.
    scene.showFits = json["show_fits"].toBool(scene.page == Page::Patterns);
    scene.hintsFirst = json["hints_first"].toBool();
    scene.hideAnswers = json["hide_answers"].toBool();
    scene.cursor = {countOr(json["cell"], 0), countOr(json["step"], 0)};
    scene.askFirst = json["ask_first"].toBool();
    scene.play = playFrom(json["play"], problem->game, scene.position);
    scene.why = whyFrom(json["why"]);

    scene.codeMethod = json["code_method"].toString();
    scene.codeLanguage = json["code_language"].toString();
    return scene;
}

} // namespace lastmove
