#include "solvers/practice/draw.h"

#include <string_view>

namespace lastmove {
namespace {

// A closed list, since one more would change the questions of every seed. "swapped" is left out
// because it is wrong everywhere.
constexpr auto pinnedMistakes = std::to_array<std::string_view>(
    {"base-case", "helpful-opponent", "only-squares", "greedy", "strict-bound", "all-moves",
     "odd-wins", "mod-5", "limit-off-by-one", "own-turns", "turn-forgotten", "fixed-player",
     "count-long-logs", "xor-lengths", "total-length"});

} // namespace

Count mistakesCaughtBy(const Game& game, const Position& position, const Control& control) {
    const Truth truth = game.truth(control);
    const bool wrong = !truth(position);
    return static_cast<Count>(std::ranges::count_if(game.mistakes, [&](const Mistake& mistake) {
        return std::ranges::count(pinnedMistakes, mistake.id) > 0 &&
               mistake.wins(position, truth) == wrong;
    }));
}

ExerciseCell ExerciseDraw::cell(check::AnswerKind kind, const Position& position) const {
    const Count value = truth(kind, position);
    return {position, value, value};
}

bool ExerciseDraw::wasAsked(const Position& position) const {
    return std::ranges::count(asked, position) > 0;
}

bool ExerciseDraw::wasShown(const Position& position) const {
    return std::ranges::count(shown, position) > 0;
}

Count ExerciseDraw::pastLargestValue(const Position& position) const {
    Count past = 0;
    for (const Move& move : game.rules.moves(position, mostMovesByHand)) {
        past = std::max(past, truth(check::AnswerKind::Grundy, {move.leaves}) + 1);
    }
    return past;
}

Position ExerciseDraw::pick(const std::vector<Position>& candidates, check::AnswerKind kind) {
    std::vector<Count> runningWeights;
    Count total = 0;
    for (const Position& candidate : candidates) {
        if (kind == check::AnswerKind::Grundy) {
            total += pastLargestValue(candidate) != truth(kind, candidate) ? 4U : 1U;
        } else {
            const Count caught = mistakesCaughtBy(game, candidate, control);
            total += 1 + caught * (caught + 1);
        }
        runningWeights.push_back(total);
    }
    const auto chosen = std::ranges::upper_bound(runningWeights, random.below(total));
    return asked.emplace_back(
        candidates[static_cast<std::size_t>(chosen - runningWeights.begin())]);
}

} // namespace lastmove
