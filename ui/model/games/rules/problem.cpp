#include "solvers/games/rules/rules_game.h"
#include "ui/model/games/rules/presenter.h"
#include "ui/model/text/rules_errors.h"

namespace lastmove::written {

Problem problemOf(const QString& id, RulesBudget budget) {
    GivenRules given{rulesIn(rulesTextOf(id))};
    if (!given.rules.list.empty()) {
        given.list = GivenList(givenIn(id).value_or(usualList()));
    }
    const Position usual{given.width() == 1 ? std::vector<Count>{given.rules.splits() ? 8U : 12U}
                                            : std::vector<Count>{9, 6}};
    Problem problem{gameOf(std::move(given), id != withMisere(id, false), budget)};
    Game& game = problem.game;
    game.id = id.toStdString();
    problem.words = wordsOf(game);
    problem.narrator = narratorOf(game);
    problem.statement = [id = usualFormOf(id), solver = game.written] {
        return statementOf(id, *solver);
    };
    problem.guide = [solver = game.written] { return guideOf(*solver); };
    problem.charts = chartsOf(game, problem.words);
    problem.example = game.written->start().value_or(usual);
    return problem;
}

Problem problemNamed(const QString& id) {
    try {
        return problemOf(id);
    } catch (const RulesError& error) {
        throw GameError(describeWithPlace(error));
    }
}

} // namespace lastmove::written
