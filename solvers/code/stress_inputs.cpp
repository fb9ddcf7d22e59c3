#include "solvers/check/positions.h"
#include "solvers/code/stress.h"

#include <random>
#include <set>

namespace lastmove {
namespace {

constexpr Count allUpTo = 64;
/// Past this a run can take a second, so that testing a right program must need only a few.
constexpr Count sparseAbove = 1'000;

// Every small size, then sizes a third apart, and at last twice apart. Losses can be rare, so each
// of those comes with the nearest place below it where the outcome changes.
std::vector<Cases> singleNumbers(const Game& game, const Control& control) {
    const Limits& limits = game.contest.limits;
    const auto outcomeAt = [&](Count heap) { return game.solver->outcome({{heap}}, control); };
    std::set<Count> sizes;
    for (const Position& position : smallInputs(game, control)) {
        sizes.insert(position.heaps.front());
    }
    for (Count size = limits.largestHeap; size > allUpTo;
         size -= size / (size > sparseAbove ? 2 : 4)) {
        Count edge = size;
        while (edge > limits.smallestHeap && outcomeAt(edge) == outcomeAt(size)) {
            --edge;
        }
        sizes.insert({edge, size > sparseAbove ? size : edge + 1, size});
    }
    std::vector<Cases> inputs;
    inputs.reserve(sizes.size());
    for (const Count size : sizes) {
        inputs.push_back({{{size}}});
    }
    return inputs;
}

// The smallest sets alone, then many to an input, then random ones that grow to the limits.
std::vector<Cases> countedLists(const Game& game, const Control& control) {
    const Contest& contest = game.contest;
    std::vector<Cases> inputs;
    for (const Position& position : smallInputs(game, control)) {
        inputs.push_back({position});
    }
    inputs.emplace_back();
    check::eachPosition(game, 14, 1, control, [&](const Position& position, Outcome) {
        if (inputs.back().size() == contest.mostCases) {
            inputs.emplace_back();
        }
        inputs.back().push_back(position);
        return true;
    });
    // The engine's output is fixed by the standard; its distributions are not.
    std::mt19937_64 random(1);
    constexpr Count rounds = 10;
    for (Count round = 1; round <= rounds; ++round) {
        for (Position& position : inputs.emplace_back(contest.mostCases)) {
            position.heaps.resize(1 + random() % (contest.limits.mostHeaps * round / rounds));
            for (Count& heap : position.heaps) {
                heap = 1 + random() % (contest.limits.largestHeap * round / rounds);
            }
        }
    }
    const Position largest{
        std::vector<Count>(contest.limits.mostHeaps, contest.limits.largestHeap)};
    inputs.emplace_back(contest.mostCases, largest);
    --inputs.back().front().heaps.front();
    return inputs;
}

} // namespace

std::vector<Position> smallInputs(const Game& game, const Control& control) {
    std::vector<Position> positions;
    if (game.contest.layout == Contest::Layout::CountedLists) {
        check::eachPosition(game, 5, 1, control, [&](const Position& position, Outcome) {
            positions.push_back(position);
            return true;
        });
        return positions;
    }
    const Limits& limits = game.contest.limits;
    for (Count size = limits.smallestHeap; size <= std::min(allUpTo, limits.largestHeap); ++size) {
        positions.push_back({{size}});
    }
    return positions;
}

std::vector<Cases> stressInputs(const Game& game, const Control& control) {
    return game.contest.layout == Contest::Layout::OneNumberEach ? singleNumbers(game, control)
                                                                 : countedLists(game, control);
}

} // namespace lastmove
