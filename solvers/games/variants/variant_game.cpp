#include "solvers/games/variants/variant_game.h"

#include "solvers/core/arithmetic.h"
#include "solvers/games/growing/turn_table.h"
#include "solvers/games/variants/heap_values.h"
#include "solvers/games/variants/plain_methods.h"
#include "solvers/games/variants/solvers.h"
#include "solvers/games/variants/variant_mistakes.h"
#include "solvers/games/variants/variant_rules.h"
#include "solvers/steps/grundy_table.h"
#include "solvers/steps/outcome_table.h"

namespace lastmove {
namespace {

using Family = Variant::Family;

constexpr Count mostHeaps = 10'000;
// A misère search stays within a few seconds, and its calls within a thread's stack.
constexpr Count largestSearchedTotal = 48;
constexpr Count largestSearchedHeap = 500;
constexpr Count mostSearchedPositions = 250'000;

Search searchOf(const Game& game) {
    if (game.turnMatters) {
        return {.keyOf = std::identity()};
    }
    return {.keyOf = [spent = game.limits.smallestHeap](Position position) {
        return searchKey(std::move(position), spent);
    }};
}

void addXorSolver(Game& game, const Variant& variant) {
    const auto values = std::make_shared<const HeapValues>(variant);
    // A Grundy value has to fit 16 bits, and can be as large as the number of moves. So sums stop
    // where a formula allows 20,000 moves. Primes need no such limit, as their values stay tiny.
    const bool dense = !variant.formula.empty() && variant.numbers->size() > 20'000;
    const Count valued = dense ? (*variant.numbers)[20'000] - 1 : unlimited;
    game.limits.largestHeapInSum = valued;
    game.solver = xorSolver(variant, values, valued);
    game.grundyOfHeap = [values](Count heap, const Control& control) {
        return values->upTo(heap, control)[heap];
    };
    if (values->theorem() == HeapValues::Theorem::None) {
        return;
    }
    game.periodic = values;
    if (values->prove(3'000, {})) {
        game.limits.largestHeap = largestPeriodic;
    } else {
        game.limits.periodicity = values.get();
    }
}

void addMisereSolver(Game& game, const Variant& variant) {
    Limits& limits = game.limits;
    limits.largestHeapInSum = largestSearchedHeap;
    limits.mostHeaps = largestSearchedTotal;
    if (variant.splitsHeaps()) {
        limits.largestHeap = largestSearchedTotal;
        limits.longestGame = largestSearchedTotal;
    } else {
        limits.largestSearch = mostSearchedPositions;
    }
    game.solver = misereSolver(variant, searchOf(game));
}

void addSolver(Game& game, const Variant& variant) {
    Limits& limits = game.limits;
    if (variant.family == Family::Growing) {
        limits.mostHeaps = 1;
        limits.lastTurn = Variant::lastTurn;
        game.solver = bandSolver(variant);
    } else if (variant.family == Family::Nim) {
        limits.largestHeap = largestPeriodic;
        game.solver = nimSolver(variant);
        if (!variant.misere) {
            game.grundyOfHeap = [](Count heap, const Control& /*control*/) { return heap; };
        }
    } else if (!variant.misere) {
        addXorSolver(game, variant);
    } else if (variant.onlySplits()) {
        limits = {.smallestHeap = variant.smallestHeap,
                  .largestHeap = powerOfTen(12),
                  .mostHeaps = powerOfTen(6)};
        game.solver = misereParitySolver(variant);
    } else {
        addMisereSolver(game, variant);
    }
}

void addTurnTable(Game& game) {
    const auto tabulate = [rules = game.rules, solver = game.solver](const Position& position,
                                                                     const Control& /*control*/) {
        const auto wins = [solver](Count chips, Count turn) {
            return solver->outcome({{chips}, turn}, {}) == Outcome::Win;
        };
        return std::make_shared<growing::TurnTable>(rules, wins, position.heaps[0], position.turn);
    };
    game.methods.push_back({"dp",
                            {.largestHeap = 1'000},
                            WorkUnit::LookUps,
                            std::bind_front(solveByTurnTable, game.rules)});
    game.walkthroughs.push_back({"dp", {.largestHeap = 5'000}, tabulate});
}

void addHeapTables(Game& game, const Variant& variant) {
    const Rules& rules = game.rules;
    const Count solved = largestWhere(Variant::largestHeap, [&](Count heap) {
        return heap * rules.heaps->moveCount(heap, 1) <= 50'000'000;
    });
    const Count shown = largestWhere(
        Variant::largestHeap, [&](Count heap) { return rules.heaps->moveCount(heap, 1) <= 2'000; });
    if (!variant.splitsHeaps()) {
        const auto outcomes = [rules, solver = game.solver](const Position& position,
                                                            const Control& control) {
            // Fills the solver's table now, while the work can still be stopped.
            solver->outcome(position, control);
            return std::make_shared<steps::OutcomeTable>(
                rules, largestHeap(position),
                [solver](Count heap) { return solver->outcome({{heap}}, {}) == Outcome::Win; });
        };
        game.methods.push_back({"dp",
                                {.largestHeap = solved, .largestHeapInSum = 0},
                                WorkUnit::LookUps,
                                std::bind_front(solveByTable, rules)});
        game.walkthroughs.push_back(
            {"dp", {.largestHeap = shown, .largestHeapInSum = 0}, outcomes});
    }
    if (game.grundyOfHeap) {
        const auto values = [rules, valueOf = game.grundyOfHeap](const Position& position,
                                                                 const Control& control) {
            auto table = std::make_shared<GrundyValues>(largestHeap(position) + 1);
            // The largest first, so that the values are extended once.
            for (Count heap = table->size(); heap-- > 0;) {
                (*table)[heap] = static_cast<std::uint16_t>(valueOf(heap, control));
            }
            return std::make_shared<steps::GrundyTable>(rules, 0, position, table);
        };
        game.methods.push_back({"grundy",
                                {.largestHeap = solved},
                                WorkUnit::LookUps,
                                std::bind_front(solveByMex, rules)});
        game.walkthroughs.push_back({"grundy", {.largestHeap = shown}, values});
    }
}

void addSearches(Game& game, const Variant& variant) {
    const Search search = searchOf(game);
    Limits withMemo{.largestHeap = game.turnMatters ? 300 : largestSearchedHeap,
                    .mostHeaps = 20,
                    .largestSearch = 20'000};
    Limits without{.largestHeap = 30, .mostHeaps = 4, .largestSearch = 100};
    if (variant.splitsHeaps()) {
        // A game that can both split for nothing and take lasts twice as many moves.
        const bool lastsLong = variant.family == Family::Octal && variant.code.digits.size() > 1 &&
                               variant.code.digits[0] != 0;
        withMemo = {.smallestHeap = game.limits.smallestHeap, .longestGame = 32};
        without = {.smallestHeap = game.limits.smallestHeap, .longestGame = lastsLong ? 6U : 12U};
    }
    for (const bool useMemo : {true, false}) {
        const auto solve = [rules = game.rules, keyOf = search.keyOf,
                            useMemo](const Position& position, const Control& control) {
            PositionSearch recursion(rules, {useMemo, true, keyOf});
            return verdictBySearch(rules, position, recursion, [&](const Position& each) {
                return recursion.wins(each, control);
            });
        };
        game.methods.push_back({useMemo ? "recursion" : "recursion-no-memo",
                                useMemo ? withMemo : without, WorkUnit::Calls, solve});
    }
    game.addSearchWalkthroughs(search);
}

} // namespace

Game gameOf(const Variant& variant) {
    Game game{.rules = rulesOf(variant),
              .limits = {.largestHeap = Variant::largestHeap, .mostHeaps = mostHeaps},
              .turnMatters = variant.family == Family::Growing};
    addSolver(game, variant);
    if (game.turnMatters) {
        addTurnTable(game);
    } else {
        addHeapTables(game, variant);
    }
    addSearches(game, variant);
    const Count largest = std::min(game.limits.largestHeap, Variant::largestHeap);
    game.contest = {.limits = {.smallestHeap = 1,
                               .largestHeap = std::min<Count>(largest, 1'000),
                               .mostHeaps = 1},
                    .answers = {"first", "second"},
                    .samples = {{{2}}, {{7}}, {{10}}},
                    .isReal = false};
    game.mistakes = mistakesOf(variant, game.rules);
    game.domain = {.usualSize = game.contest.limits.largestHeap, .largestSize = largest};
    if (game.turnMatters) {
        game.domain.addTurn();
        game.layerOf = &Position::turn;
    }
    return game;
}

} // namespace lastmove
