#include "solvers/games/growing/game.h"

#include "solvers/core/arithmetic.h"
#include "solvers/games/growing/band_table.h"
#include "solvers/games/growing/formula.h"
#include "solvers/games/growing/methods.h"
#include "solvers/games/growing/prefix_table.h"
#include "solvers/games/growing/turn_table.h"

#include <algorithm>

namespace lastmove::growing {
namespace {

constexpr Limits tabulated{.largestHeap = 5'000};

Rules rules() {
    return Rules(HeapRules{[](Count chips, Count turn) { return std::min(chips, turn); },
                           [](Count chips, Count index) { return taking(index + 1, chips); }});
}

template <Layers (*tabulate)(Count, Count, const Control&)>
Verdict byTable(const Position& position, const Control& control) {
    const Layers layers = tabulate(position.heaps[0], position.turn, control);
    Verdict verdict = verdictByTrying(rules(), position, [&](const Position& each) {
        return (each.turn == position.turn ? layers.thisTurn : layers.nextTurn)[each.heaps[0]] != 0;
    });
    verdict.work = layers.lookUps;
    return verdict;
}

template <bool useMemo>
Verdict byRecursion(const Position& position, const Control& control) {
    Recursion search(useMemo, control);
    return verdictBySearch(rules(), position, search, [&](const Position& each) {
        return search.wins(each.heaps[0], each.turn);
    });
}

Verdict byFormula(const Position& position, const Control& /*control*/) {
    const Count chips = position.heaps[0];
    const Takes takes = winningTakes(chips, position.turn);
    Verdict verdict{.outcome = winIf(takes.fewest <= takes.most), .work = 1};
    for (Count take = takes.fewest; take <= takes.most; ++take) {
        if (!verdict.add(taking(take, chips))) {
            break;
        }
    }
    return verdict;
}

class FormulaSolver final : public Solver {
public:
    Outcome outcome(const Position& position, const Control& /*control*/) const override {
        return winIf(standingOf(position.heaps[0], position.turn).wins());
    }

    Verdict verdict(const Position& position, const Control& control) const override {
        return byFormula(position, control);
    }

    Measures measure(const Position& position, const Control& /*control*/) const override {
        return {.remoteness = standingOf(position.heaps[0], position.turn).remoteness()};
    }

    // All winning takes are equally quick, and all takes from a band equally slow.
    std::optional<Move> bestMove(const Position& position,
                                 const Control& /*control*/) const override {
        const Count chips = position.heaps[0];
        if (chips == 0) {
            return std::nullopt;
        }
        return taking(winningTakes(chips, position.turn).fewest, chips);
    }
};

template <typename Kind>
std::shared_ptr<const steps::Table> turnTable(const Position& position,
                                              const Control& /*control*/) {
    const auto wins = [](Count chips, Count turn) { return standingOf(chips, turn).wins(); };
    return std::make_shared<Kind>(rules(), wins, position.heaps[0], position.turn);
}

std::shared_ptr<const steps::Table> bandTable(const Position& position,
                                              const Control& /*control*/) {
    return std::make_shared<BandTable>(position.heaps[0], position.turn);
}

Domain domain() {
    Domain piles{.usualSize = 5'000, .largestSize = powerOfTen(9)};
    piles.addTurn();
    return piles;
}

} // namespace

Game game() {
    Game result{
        .id = "growing",
        .rules = rules(),
        .limits = {.largestHeap = powerOfTen(18), .mostHeaps = 1, .lastTurn = powerOfTen(18)},
        .turnMatters = true,
        .solver = std::make_shared<FormulaSolver>(),
        .methods =
            {{"dp", tabulated, WorkUnit::LookUps, byTable<dp>},
             {"prefix", tabulated, WorkUnit::LookUps, byTable<prefix>},
             {"formula", {}, WorkUnit::SquareRoots, byFormula},
             {"recursion", tabulated, WorkUnit::Calls, byRecursion<true>},
             {"recursion-no-memo", {.largestHeap = 80}, WorkUnit::Calls, byRecursion<false>}},
        .walkthroughs = {{"dp", tabulated, turnTable<TurnTable>},
                         {"prefix", tabulated, turnTable<PrefixTable>},
                         {"formula", {}, bandTable}},
        .contest = {.limits = {.smallestHeap = 1, .largestHeap = 5'000},
                    .answers = {"Jane", "John"},
                    .samples = {{{1}}, {{3}}, {{6}}}},
        .mistakes = mistakes(),
        .domain = domain(),
        .layerOf = &Position::turn,
    };
    result.addSearchWalkthroughs({.keyOf = std::identity()});
    return result;
}

} // namespace lastmove::growing
