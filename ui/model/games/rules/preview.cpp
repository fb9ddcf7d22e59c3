#include "ui/model/games/rules/preview.h"

#include "ui/model/games/rules/presenter.h"
#include "ui/model/text/rules_errors.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

namespace lastmove::written {
namespace {

void addPicture(Preview& preview, const Problem& problem, const std::optional<Position>& picked,
                const Control& control) {
    const Game& game = problem.game;
    constexpr int sideWithNumbers = 12;
    constexpr int sideWithLetters = 15;
    charts::ChartRequest request{.position = problem.example,
                                 .setting = problem.charts.front().setting->usual};
    if (game.rules.width == 2) {
        request.setting = game.rules.scores ? sideWithNumbers : sideWithLetters;
    }
    charts::ChartData map = mapOf(game, problem.words, request, false, control);
    for (Count index = 0; picked && index < map.size; ++index) {
        if (map.probe(index).position == picked) {
            request.position = *picked;
            map = mapOf(game, problem.words, request, false, control);
            break;
        }
    }
    const Verdict verdict = game.solver->verdict(request.position, control);
    const Words& words = *problem.words;
    preview.verdict = words.summary(request.position, verdict.worth());
    preview.reason = words.reason(request.position, verdict);
    if (!verdict.moves.empty()) {
        preview.reason = joinSentences(
            {preview.reason,
             Tr::tr("One best move: %1.").arg(words.advice(verdict.moves.front(), false))});
    }
    preview.map = std::make_shared<const charts::ChartData>(std::move(map));
}

} // namespace

Preview previewOf(const QString& text, const std::vector<Score>& list,
                  const std::optional<Position>& picked, const Control& control) {
    Preview preview;
    const QString tooLarge = Tr::tr("These rules take too much work for a picture as you type. The "
                                    "game itself may go much further.");
    try {
        const Ruleset rules = rulesIn(text);
        preview.recurrence = recurrenceOf(rules, false, false, FormulaWriter::Style::Typeset);
        preview.listName = QString::fromStdString(rules.list);
        preview.scores = rules.scores();
        addPicture(preview, problemOf(withGiven("rules:" + text, list), RulesBudget::glance()),
                   picked, control);
    } catch (const RulesError& error) {
        const bool isOnlyLarge = error.isPastLimit() && error.cause != RulesError::Cause::Endless;
        preview.fault = {isOnlyLarge ? tooLarge : describeWithPlace(error), placeOf(error),
                         error.isPastLimit()};
    } catch (const TooLargeToShow&) {
        preview.fault = {tooLarge, {}, true};
    }
    return preview;
}

} // namespace lastmove::written
