#include "solvers/games/squares/game.h"

#include "solvers/core/arithmetic.h"
#include "solvers/games/squares/methods.h"
#include "solvers/games/squares/sieve_table.h"
#include "solvers/steps/grundy_table.h"
#include "solvers/steps/outcome_table.h"

namespace lastmove::squares {
namespace {

/// Wins and losses alone cannot settle a sum of spools.
Limits oneSpoolUpTo(Count metres) {
    return {.largestHeap = metres, .largestHeapInSum = 0};
}

template <WinTable (*tabulate)(Count, const Control&)>
Verdict byTable(const Position& position, const Control& control) {
    const WinTable table = tabulate(largestHeap(position), control);
    Verdict verdict = verdictByTrying(
        rules(), position, [&](const Position& each) { return table.win[largestHeap(each)]; });
    verdict.work = table.work;
    return verdict;
}

Verdict byGrundy(const Position& position, const Control& control) {
    GrundyValues grundy;
    const Count lookUps = extendGrundy(grundy, largestHeap(position), control);
    Verdict verdict = verdictByXor(rules(), position, grundy, control);
    verdict.work = lookUps;
    return verdict;
}

template <bool useMemo>
Verdict byRecursion(const Position& position, const Control& control) {
    Recursion search(largestHeap(position), useMemo, control);
    return verdictBySearch(rules(), position, search,
                           [&](const Position& each) { return search.wins(largestHeap(each)); });
}

std::vector<Walkthrough> walkthroughs(const std::shared_ptr<const CachedSolver>& solver) {
    const auto outcomes = [solver](const Position& position, const Control& control) {
        const Count metres = largestHeap(position);
        return std::make_shared<steps::OutcomeTable>(
            rules(), metres,
            [list = solver->losses(metres, control)](Count each) { return list->wins(each); });
    };
    const auto values = [solver](const Position& position, const Control& control) {
        return std::make_shared<steps::GrundyTable>(rules(), 0, position,
                                                    solver->grundy(largestHeap(position), control));
    };
    const auto marks = [solver](const Position& position, const Control& control) {
        const Count metres = largestHeap(position);
        return std::make_shared<SieveTable>(metres, solver->losses(metres, control));
    };
    return {{"dp", oneSpoolUpTo(powerOfTen(6)), outcomes},
            {"grundy", {.largestHeap = powerOfTen(6)}, values},
            {"sieve", oneSpoolUpTo(powerOfTen(6)), marks}};
}

} // namespace

Game game(const std::shared_ptr<const CachedSolver>& solver) {
    Game result{
        .id = "squares",
        .rules = rules(),
        .limits = {.largestHeap = powerOfTen(9),
                   .largestHeapInSum = powerOfTen(7),
                   .mostHeaps = 10'000},
        .solver = solver,
        .methods = {{"dp", oneSpoolUpTo(powerOfTen(7)), WorkUnit::LookUps, byTable<dp>},
                    {"grundy", {.largestHeap = powerOfTen(7)}, WorkUnit::LookUps, byGrundy},
                    {"sieve", oneSpoolUpTo(powerOfTen(8)), WorkUnit::Marks, byTable<sieve>},
                    {"recursion", oneSpoolUpTo(powerOfTen(5)), WorkUnit::Calls, byRecursion<true>},
                    {"recursion-no-memo", oneSpoolUpTo(150), WorkUnit::Calls, byRecursion<false>}},
        .walkthroughs = walkthroughs(solver),
        .contest = {.limits = {.smallestHeap = 1, .largestHeap = 100'000, .mostHeaps = 1},
                    .answers = {"true", "false"},
                    .samples = {{{83}}, {{39}}, {{30}}}},
        .grundyOfHeap = [solver](Count metres, const Control& control) -> Count {
            return (*solver->grundy(metres, control))[metres];
        },
        .mistakes = mistakes(),
        .domain = {.usualSize = 100'000, .largestSize = powerOfTen(9)},
    };
    result.addSearchWalkthroughs(
        {.keyOf = [](Position spool) { return searchKey(std::move(spool), 0); }});
    return result;
}

} // namespace lastmove::squares
