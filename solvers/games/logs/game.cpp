#include "solvers/games/logs/game.h"

#include "solvers/core/arithmetic.h"
#include "solvers/games/logs/methods.h"
#include "solvers/games/logs/parity_table.h"
#include "solvers/games/variants/heap_values.h"
#include "solvers/steps/grundy_table.h"

#include <algorithm>

namespace lastmove::logs {
namespace {

constexpr Limits tabulated{.largestHeap = 10'000};

Limits chopsUpTo(Count chops) {
    return {.smallestHeap = 1, .longestGame = chops};
}

Rules rules() {
    return Rules(HeapRules{
        [](Count length, Count /*turn*/) { return length / 2; },
        [](Count length, Count index) { return Move{.leaves = {index + 1, length - index - 1}}; }});
}

// No chop changes how long the game lasts, so at a win every chop wins.
Verdict byParity(const Position& position, const Control& /*control*/) {
    Verdict verdict{.outcome = winIf(chopsLeft(position.heaps) % 2 == 1),
                    .work = position.heaps.size()};
    if (verdict.outcome == Outcome::Win) {
        for (Move& move : rules().moves(position, mostMovesListed + 1)) {
            verdict.add(std::move(move));
        }
    }
    return verdict;
}

Verdict byGrundy(const Position& position, const Control& control) {
    const GrundyResult table = grundyUpTo(largestHeap(position), control);
    Verdict verdict = verdictByXor(rules(), position, table.grundy, control);
    verdict.work = table.lookUps + position.heaps.size();
    return verdict;
}

template <bool useMemo>
Verdict byRecursion(const Position& position, const Control& control) {
    Recursion search(useMemo, control);
    return verdictBySearch(rules(), position, search,
                           [&](const Position& each) { return search.wins(each.heaps); });
}

class ParitySolver final : public Solver {
public:
    Outcome outcome(const Position& position, const Control& /*control*/) const override {
        return winIf(chopsLeft(position.heaps) % 2 == 1);
    }

    Verdict verdict(const Position& position, const Control& control) const override {
        return byParity(position, control);
    }

    Measures measure(const Position& position, const Control& /*control*/) const override {
        const Count chops = chopsLeft(position.heaps);
        return {chops % 2, chops};
    }

    std::optional<Move> bestMove(const Position& position,
                                 const Control& /*control*/) const override {
        const auto log = std::ranges::find_if(position.heaps, [](Count each) { return each > 1; });
        if (log == position.heaps.end()) {
            return std::nullopt;
        }
        return Move{.heap = static_cast<std::size_t>(log - position.heaps.begin()),
                    .leaves = {*log / 2, *log - *log / 2}};
    }
};

std::shared_ptr<const steps::Table> parityTable(const Position& position,
                                                const Control& /*control*/) {
    return std::make_shared<ParityTable>(position.heaps);
}

std::shared_ptr<const steps::Table> grundyTable(const Position& position, const Control& control) {
    return std::make_shared<steps::GrundyTable>(
        rules(), 1, position,
        std::make_shared<GrundyValues>(grundyUpTo(largestHeap(position), control).grundy));
}

Domain domain() {
    const auto howMany = [](bool (*wanted)(Count)) {
        return [wanted](const Position& position) {
            return static_cast<Count>(std::ranges::count_if(position.heaps, wanted));
        };
    };
    return {Domain::Shape::SetsOfHeaps,
            {{"count", howMany([](Count) { return true; })},
             {"total",
              [](const Position& position) {
                  return chopsLeft(position.heaps) + position.heaps.size();
              }},
             {"longest", largestHeap},
             {"ones", howMany([](Count length) { return length == 1; })},
             {"odd", howMany([](Count length) { return length % 2 == 1; })},
             {"even", howMany([](Count length) { return length % 2 == 0; })}},
            30,
            70};
}

} // namespace

Game game() {
    Game result{
        .id = "logs",
        .rules = rules(),
        .limits = {.smallestHeap = 1, .largestHeap = powerOfTen(12), .mostHeaps = powerOfTen(6)},
        .solver = std::make_shared<ParitySolver>(),
        .methods = {{"parity", {}, WorkUnit::Additions, byParity},
                    {"grundy", tabulated, WorkUnit::LookUps, byGrundy},
                    {"recursion", chopsUpTo(40), WorkUnit::Calls, byRecursion<true>},
                    {"recursion-no-memo", chopsUpTo(14), WorkUnit::Calls, byRecursion<false>}},
        .walkthroughs = {{"parity", {}, parityTable}, {"grundy", tabulated, grundyTable}},
        .contest = {.layout = Contest::Layout::CountedLists,
                    .limits = {.smallestHeap = 1, .largestHeap = 50, .mostHeaps = 50},
                    .mostCases = 100,
                    .answers = {"errorgorn", "maomao90"},
                    .samples = {{{2, 4, 2, 1}}, {{1}}}},
        .grundyOfHeap = [](Count length, const Control& /*control*/) { return (length - 1) % 2; },
        .mistakes = mistakes(),
        .domain = domain(),
        .layerOf = [](const Position& position) { return chopsLeft(position.heaps); },
    };
    result.periodic = std::make_shared<HeapValues>(readVariant(u"logs"));
    result.addSearchWalkthroughs({.largestFirst = false, .keyOf = [](Position logs) {
                                      return searchKey(std::move(logs), 1);
                                  }});
    return result;
}

} // namespace lastmove::logs
