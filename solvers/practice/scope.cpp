#include "solvers/practice/scope.h"

#include <algorithm>

namespace lastmove {
namespace {

bool accepts(const Game& game, Count heap) {
    return !game.limits.refusal({{heap}});
}

Count firstMovableIn(const Game& game, const Control& control) {
    constexpr Count farthest = 1'000'000;
    const Count least = std::max<Count>(game.limits.smallestHeap, 1);
    for (Position position{{least}}; position.heaps[0] <= farthest; ++position.heaps[0]) {
        control.tick(position.heaps[0], farthest);
        if (game.limits.refusal(position)) {
            break;
        }
        if (game.rules.movesIn(position) > 0) {
            return position.heaps[0];
        }
    }
    return least;
}

bool splitsSoon(const Game& game, Count first) {
    for (Count heap = first; heap < first + 48 && accepts(game, heap); ++heap) {
        if (canSplit(game, {{heap}})) {
            return true;
        }
    }
    return false;
}

Count largestByHand(const Game& game, Count first, Count wanted) {
    while (wanted > first &&
           (!accepts(game, wanted) || game.rules.heaps->moveCount(wanted, 1) > mostMovesByHand)) {
        wanted -= std::max<Count>(1, (wanted - first) / 8);
    }
    return wanted;
}

bool isLopsided(const Game& game, const ExerciseScope& scope, const Control& control) {
    const Count stride = 1 + (scope.largestAlone - scope.smallestAlone) / 64;
    std::array<Count, 2> tally{};
    for (Count heap = scope.smallestAlone; heap <= scope.largestAlone; heap += stride) {
        if (accepts(game, heap)) {
            ++tally.at(check::trueValue(game, check::AnswerKind::Outcomes, {{heap}}, control));
        }
    }
    return std::ranges::min(tally) < 2;
}

} // namespace

bool canSplit(const Game& game, const Position& position) {
    return std::ranges::any_of(game.rules.moves(position, 4 * mostMovesByHand),
                               [](const Move& move) { return move.leaves.size() > 1; });
}

ExerciseScope scopeOf(const Game& game, ExerciseLevel level, const Control& control) {
    const Count first = firstMovableIn(game, control);
    ExerciseScope scope{.firstMovable = first, .splits = splitsSoon(game, first)};
    // Pieces and turns multiply the work for each heap.
    const bool laborious = scope.splits || game.turnMatters;
    const Count idle = first - 1;
    // Where the least move is large, it takes a few of them to make a game.
    const Count reach = laborious ? idle : 3 * idle;
    scope.largestAlone = largestByHand(
        game, first,
        reach + (laborious ? byLevel(level, {9, 13, 17}) : byLevel(level, {18, 30, 48})));
    scope.smallestAlone =
        idle + (laborious ? byLevel(level, {3, 5, 8}) : byLevel(level, {4, 12, 24}));
    if (scope.smallestAlone + 4 > scope.largestAlone) {
        scope.smallestAlone = first;
    }
    scope.lopsided = isLopsided(game, scope, control);
    scope.smallestInSum = first <= 2 ? std::max<Count>(game.limits.smallestHeap, 1) : first;
    // Without Grundy values, a sum has to be searched.
    scope.largestInSum =
        reach + (game.grundyOfHeap ? byLevel(level, {6, 9, 13}) : byLevel(level, {4, 5, 6}));
    scope.tableStart = std::max(game.limits.smallestHeap, first <= 4 ? 0 : first - 2);
    scope.tableLength =
        laborious || scope.lopsided ? byLevel(level, {6, 8, 10}) : byLevel(level, {7, 11, 16});
    return scope;
}

} // namespace lastmove
