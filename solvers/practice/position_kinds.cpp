#include "solvers/practice/kinds.h"

#include <set>

namespace lastmove {
namespace {

constexpr int tries = 48;

bool asksOnlySums(const ExerciseDraw& draw) {
    return draw.scope.lopsided || draw.game.domain.shape == Domain::Shape::SetsOfHeaps;
}

Position drawLoneHeap(ExerciseDraw& draw) {
    Position position{{draw.between(draw.scope.smallestAlone, draw.scope.largestAlone)}};
    if (draw.game.turnMatters) {
        position.turn = draw.between(1, byLevel(draw.level, {2, 3, 5}));
    }
    return position;
}

Position drawSum(ExerciseDraw& draw) {
    Count count = 2;
    if (asksOnlySums(draw)) {
        count = draw.game.grundyOfHeap
                    ? draw.between(byLevel(draw.level, {2, 3, 3}), byLevel(draw.level, {3, 3, 4}))
                    : draw.between(2, byLevel(draw.level, {2, 3, 3}));
    }
    Position position;
    while (position.heaps.size() < count) {
        position.heaps.push_back(draw.between(draw.scope.smallestInSum, draw.scope.largestInSum));
    }
    std::ranges::sort(position.heaps);
    return position;
}

std::vector<Position> playable(ExerciseDraw& draw, Position (*drawOne)(ExerciseDraw&)) {
    std::vector<Position> found;
    for (int attempt = 0; attempt < tries; ++attempt) {
        Position position = drawOne(draw);
        const Count moves =
            draw.game.limits.refusal(position) ? 0 : draw.game.rules.movesIn(position);
        if (moves > 0 && moves <= mostMovesByHand) {
            found.push_back(std::move(position));
        }
    }
    return found;
}

std::vector<Position> candidatesFor(ExerciseDraw& draw, bool late) {
    const bool wantsSum =
        asksOnlySums(draw) || (late && draw.level == ExerciseLevel::Hard && draw.game.grundyOfHeap);
    std::vector<Position> found;
    if (wantsSum && !draw.game.turnMatters) {
        found = playable(draw, drawSum);
    }
    if (found.empty()) {
        found = playable(draw, drawLoneHeap);
    }
    prefer(found, [&](const Position& each) { return !draw.wasAsked(each); });
    return found;
}

// Where every move wins, there is nothing to find.
bool hasRightAndWrongMoves(const ExerciseDraw& draw, const Position& position) {
    std::set<Count> outcomes;
    for (const Move& move : draw.game.rules.moves(position, mostMovesByHand)) {
        const Position next = after(position, move);
        if (draw.game.limits.refusal(next)) {
            return false;
        }
        outcomes.insert(draw.truth(check::AnswerKind::Outcomes, next));
    }
    return outcomes.size() == 2;
}

} // namespace

Exercise drawWhoWins(ExerciseDraw& draw, bool late) {
    std::vector<Position> candidates = candidatesFor(draw, late);
    if (candidates.empty()) {
        return {ExerciseKind::WhoWins, {{draw.game.limits.smallestHeap}}};
    }
    // The answer is tossed for first, or "a win" would be a good guess in most games.
    const Count wanted = draw.random.below(2);
    prefer(candidates, [&](const Position& each) {
        return draw.truth(check::AnswerKind::Outcomes, each) == wanted;
    });
    prefer(candidates, [&](const Position& each) { return !draw.wasShown(each); });
    return {ExerciseKind::WhoWins, draw.pick(candidates, check::AnswerKind::Outcomes)};
}

std::optional<Exercise> drawWinningMove(ExerciseDraw& draw, bool late) {
    std::vector<Position> candidates = candidatesFor(draw, late);
    std::erase_if(candidates,
                  [&](const Position& each) { return !hasRightAndWrongMoves(draw, each); });
    if (candidates.empty()) {
        return std::nullopt;
    }
    Exercise exercise{ExerciseKind::WinningMove,
                      draw.pick(candidates, check::AnswerKind::Outcomes)};
    exercise.moves = draw.game.rules.moves(exercise.position, mostMovesByHand);
    return exercise;
}

} // namespace lastmove
