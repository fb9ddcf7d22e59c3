#include "ui/model/practice/exercise_feedback.h"

#include "solvers/check/positions.h"
#include "solvers/practice/decks.h"
#include "ui/model/practice/reason_text.h"

#include <algorithm>

namespace lastmove {
namespace {

/// All the cells before a table's first wrong one are right, so its reason rests on no slip.
Position positionToExplain(const Exercise& exercise, const ExerciseGrade& grade) {
    if (exercise.kind == ExerciseKind::FillTable && !grade.marking.wrong.empty()) {
        const auto first = std::ranges::min(grade.marking.wrong, {}, &check::Wrong::answer);
        return grade.claims[first.answer].position;
    }
    return exercise.position;
}

Count movesUntilTheEnd(const Game& game, Position position) {
    Count moves = 0;
    for (; game.rules.movesIn(position) > 0; ++moves) {
        position = after(position, game.rules.moves(position, 1).front());
    }
    return moves;
}

std::optional<Move> winningMoveAt(const Game& game, const Position& position,
                                  const std::optional<Move>& chosen) {
    const auto wins = [&](const Move& move) {
        return game.solver->outcome(after(position, move), {}) == Outcome::Loss;
    };
    if (chosen && wins(*chosen)) {
        return chosen;
    }
    std::optional<Move> found;
    game.rules.anyMove(position, [&](const Move& move) {
        if (wins(move)) {
            found = move;
        }
        return found.has_value();
    });
    return found;
}

void addMoves(ExerciseReason& reason, const Game& game, const std::optional<Move>& chosen) {
    game.rules.anyMove(reason.position, [&](const Move& move) {
        const Position next = check::canonical(game, after(reason.position, move));
        auto part = std::ranges::find(reason.parts, next, &ExerciseReason::Part::position);
        if (part == reason.parts.end()) {
            part =
                reason.parts.insert(part, {next, check::trueValue(game, reason.values, next, {})});
        }
        part->chosen = part->chosen || move == chosen;
        return false;
    });
    std::ranges::sort(reason.parts, {},
                      [](const ExerciseReason::Part& part) { return part.position.heaps; });
}

ExerciseReason reasonAt(const Problem& problem, const Position& position, check::AnswerKind values,
                        bool mayUseGrundy, const std::optional<Move>& chosen) {
    const Game& game = problem.game;
    ExerciseReason reason{.position = position,
                          .values = values,
                          .value = check::trueValue(game, values, position, {}),
                          .winning = winningMoveAt(game, position, chosen)};
    const bool outcomes = values == check::AnswerKind::Outcomes;
    if (outcomes && problem.words->whyMovesDoNotMatter() && game.rules.movesIn(position) > 0) {
        reason.shape = ExerciseReason::Shape::Length;
        for (const Position& part : game.rules.partsOf(position)) {
            reason.parts.push_back({part, movesUntilTheEnd(game, part)});
        }
    } else if (outcomes && mayUseGrundy && isSum(position)) {
        reason.shape = ExerciseReason::Shape::Xor;
        for (const Position& part : game.rules.partsOf(position)) {
            reason.parts.push_back({part, game.grundyOfHeap(part.heaps[0], {})});
        }
    } else {
        addMoves(reason, game, chosen);
    }
    return reason;
}

QString methodFor(const Game& game, const ExerciseReason& reason, bool mayUseGrundy) {
    if (reason.values == check::AnswerKind::Grundy || reason.shape == ExerciseReason::Shape::Xor) {
        return QStringLiteral("grundy");
    }
    // A game lists its plainest walkthrough first.
    const auto found = std::ranges::find_if(game.walkthroughs, [&](const Walkthrough& each) {
        return (mayUseGrundy || each.method != "grundy") && !each.limits.refusal(reason.position);
    });
    return found == game.walkthroughs.end() ? QString() : QString::fromStdString(found->method);
}

} // namespace

ExerciseFeedback feedbackOn(const Problem& problem, ExerciseLevel level, const Exercise& exercise,
                            const std::optional<ExerciseAnswer>& answer) {
    const Game& game = problem.game;
    ExerciseGrade grade;
    std::optional<Move> chosen;
    if (answer) {
        grade = gradeExercise(game, exercise, *answer);
        if (exercise.kind == ExerciseKind::WinningMove) {
            chosen = exercise.moves.at(answer->front());
        }
    }
    const bool mayUseGrundy = usesGrundyValues(game, level);
    const ExerciseReason reason = reasonAt(problem, positionToExplain(exercise, grade),
                                           exercise.values, mayUseGrundy, chosen);
    return {grade.right, reason,
            chosen ? sentenceOnMove(problem, reason, *chosen) : sentenceOn(problem, reason),
            methodFor(game, reason, mayUseGrundy)};
}

} // namespace lastmove
