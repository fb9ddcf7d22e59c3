#include "solvers/games/rules/rules_game.h"

#include "solvers/core/invariant.h"
#include "solvers/games/rules/rules_table.h"
#include "solvers/steps/search_trace.h"

namespace lastmove {
namespace {

constexpr Count mostPartsInAPosition = 1'000;

void addRulesTable(Game& game, const std::string& id, steps::RowKind kind, RulesBudget budget) {
    Limits limits = game.limits;
    limits.largestHeapInSum = kind == steps::RowKind::Grundy ? unlimited : 0;
    game.methods.push_back(
        {id, limits, WorkUnit::LookUps,
         [solver = game.written, budget](const Position& position, const Control& control) {
             return RulesSolver(solver->given(), solver->isMisere(), budget)
                 .verdict(position, control);
         }});
    game.walkthroughs.push_back(
        {id, limits,
         [solver = game.written, kind](const Position& position, const Control& control) {
             return std::make_shared<steps::RulesTable>(solver, kind, position, control);
         }});
}

void addRulesSearches(Game& game) {
    const auto keyOf = [rules = game.rules](const Position& position) {
        return rules.sorted({position.heaps});
    };
    const Game searched = game;
    for (const bool useMemo : {true, false}) {
        const Walkthrough walkthrough{useMemo ? "recursion" : "recursion-no-memo", game.limits,
                                      nullptr, Search{useMemo, false, keyOf}};
        game.methods.push_back(
            {walkthrough.method, game.limits, WorkUnit::Calls,
             [searched, walkthrough](const Position& position, const Control& control) {
                 Verdict verdict = searched.solver->verdict(position, control);
                 const steps::SearchTrace search(searched, walkthrough, position, control);
                 ensure(search.worth() == verdict.worth(), "a search agrees with the solver");
                 verdict.work = search.cellCount();
                 return verdict;
             }});
        game.walkthroughs.push_back(walkthrough);
    }
}

Domain domainOf(const Ruleset& rules) {
    const bool isPlane = rules.numbers.size() == 2;
    Domain domain{.variables = {},
                  .usualSize = isPlane ? 100U : 1'000U,
                  .largestSize = isPlane ? 4'000U : 10'000'000U};
    // The list bounds the positions.
    if (!rules.list.empty()) {
        domain.usualSize = domain.largestSize = largestPeriodic;
    }
    for (std::size_t index = 0; index < rules.numbers.size(); ++index) {
        domain.variables.push_back({rules.numbers[index], [index](const Position& position) {
                                        return position.heaps[index];
                                    }});
    }
    return domain;
}

} // namespace

Game gameOf(GivenRules given, bool misere, RulesBudget budget) {
    const auto solver = std::make_shared<const RulesSolver>(std::move(given), misere, budget);
    const Ruleset& written = solver->rules();
    Game game{.solver = solver,
              .contest = {.isReal = false},
              .domain = domainOf(written),
              .written = solver};
    game.rules.moves = std::bind_front(&RulesSolver::moves, solver);
    game.rules.width = written.numbers.size();
    game.rules.scores = written.scores();
    game.rules.misere = misere;
    game.limits = {.largestHeap = largestPeriodic,
                   .mostHeaps = game.rules.width * (game.rules.scores ? 1 : mostPartsInAPosition),
                   .partWidth = game.rules.width};
    if (!written.splits()) {
        addRulesTable(game, "dp",
                      game.rules.scores ? steps::RowKind::Scores : steps::RowKind::Outcomes,
                      budget);
    }
    if (game.hasGrundyValues()) {
        addRulesTable(game, "grundy", steps::RowKind::Grundy, budget);
    }
    addRulesSearches(game);
    return game;
}

} // namespace lastmove
