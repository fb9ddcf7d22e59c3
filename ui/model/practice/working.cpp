#include "ui/model/practice/working.h"

#include "solvers/check/positions.h"
#include "solvers/practice/grading.h"
#include "solvers/practice/scope.h"
#include "ui/model/games/reasons.h"
#include "ui/model/practice/exercise_text.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove {
namespace {

constexpr Count longestList = 30;

QString grundyValuesUpTo(const Game& game, Count largest) {
    const Count least = game.limits.smallestHeap;
    return Tr::tr("The Grundy values of the sizes from %1 to %2 are %3.")
        .arg(number(least), number(largest),
             joined(largest - least + 1, longestList, ", ", [&](std::size_t index) {
                 return number(game.grundyOfHeap(least + index, {}));
             }));
}

QString lossesBelow(const Game& game, const Position& position) {
    const Count heap = position.heaps[0];
    const Count turn = game.turnMatters ? position.turn + 1 : 1;
    if (heap == game.limits.smallestHeap || game.limits.refusal({{heap}, turn})) {
        return {};
    }
    std::vector<Count> losses;
    game.solver->eachLoss(game.limits.smallestHeap, heap - 1, turn, {},
                          [&](Count each) { losses.push_back(each); });
    if (losses.empty()) {
        return {};
    }
    const QString list = joined(losses.size(), longestList, ", ",
                                [&](std::size_t index) { return QString::number(losses[index]); });
    return game.turnMatters
               ? Tr::tr("On turn %1, the losses below %2 are {%3}.")
                     .arg(number(turn), number(heap), list)
               : Tr::tr("Working upwards, the losses below %1 are {%2}.").arg(number(heap), list);
}

/// The table that a position's outcome is read from, where there is one.
QStringList groundwork(const Problem& problem, const Position& position) {
    const Game& game = problem.game;
    if (problem.words->whyMovesDoNotMatter()) {
        return {};
    }
    if (!isSum(position) && !canSplit(game, position)) {
        return {lossesBelow(game, position)};
    }
    if (!game.grundyOfHeap) {
        return {};
    }
    // The reason for a lost sum has the XOR already.
    const bool addXor = isSum(position) && game.solver->outcome(position, {}) == Outcome::Win;
    return {grundyValuesUpTo(game, largestHeap(position)),
            addXor ? whyGrundy(problem, position) : QString()};
}

QString winningMovesText(const Game& game, const Exercise& exercise) {
    QStringList moves;
    for (const Move& move : winningMovesOf(game, exercise)) {
        moves << choiceText(exercise.position, move);
    }
    moves.removeDuplicates();
    return (moves.size() == 1 ? Tr::tr("The only winning move is %1.")
                              : Tr::tr("Any of these moves wins: %1."))
        .arg(moves.join("; "));
}

/// "g(2) ⊕ g(7) = 1" for each move: what it leaves, and what that is worth.
QString valuesOneMoveAway(const Game& game, const Position& position) {
    QStringList options;
    for (const Move& move : game.rules.moves(position, mostMovesByHand)) {
        options << grundyLabel(move.leaves) + " = " +
                       number(check::trueValue(game, check::AnswerKind::Grundy, {move.leaves}, {}));
    }
    return Tr::tr("With g for the Grundy value, the moves give %1.").arg(options.join("; "));
}

Working filledTable(const Problem& problem, const Exercise& exercise) {
    QStringList values;
    QStringList steps;
    for (const ExerciseCell& cell : exercise.cells) {
        if (cell.role == ExerciseCell::Role::Blank) {
            values << cellText(exercise.values, cell.truth);
            steps << QStringLiteral("%1: %2. %3")
                         .arg(heapsLabel(cell.position), values.back(),
                              whyValue(problem, exercise.values, cell.position));
        }
    }
    return {Tr::tr("The missing cells are %1.").arg(values.join(", ")), steps};
}

Working wrongCell(const Problem& problem, const Exercise& exercise) {
    const ExerciseCell& cell =
        *std::ranges::find(exercise.cells, exercise.position, &ExerciseCell::position);
    return {Tr::tr("The wrong cell is %1: it should be %2, not %3.")
                .arg(problem.words->describe(cell.position), cellText(exercise.values, cell.truth),
                     cellText(exercise.values, cell.shown)),
            {whyValue(problem, exercise.values, cell.position)}};
}

} // namespace

QString whyValue(const Problem& problem, check::AnswerKind values, const Position& position) {
    const Game& game = problem.game;
    const std::vector<Move> moves = game.rules.moves(position, 4 * mostMovesByHand);
    if (values == check::AnswerKind::Grundy) {
        return moves.empty() ? Tr::tr("There is no move, so the value is 0.")
                             : whyGrundy(problem, position);
    }
    // Neither a list of sizes nor an XOR explains these losses, so whole positions are listed.
    const bool listsPositions = isSum(position) ? !game.grundyOfHeap : canSplit(game, position);
    if (!listsPositions || moves.empty() || problem.words->whyMovesDoNotMatter() ||
        game.solver->outcome(position, {}) == Outcome::Win) {
        return whyOutcome(problem, position);
    }
    QStringList left;
    for (const Move& move : moves) {
        left << heapsLabel(check::canonical(game, after(position, move)));
    }
    left.removeDuplicates();
    return Tr::tr("Every move leaves a win for %1: %2.")
        .arg(problem.words->mover(position.turn + 1), left.join(", "));
}

Working workingOf(const Problem& problem, const Exercise& exercise) {
    const Game& game = problem.game;
    const Position& position = exercise.position;
    if (exercise.kind == ExerciseKind::FillTable) {
        return filledTable(problem, exercise);
    }
    if (exercise.kind == ExerciseKind::WrongCell) {
        return wrongCell(problem, exercise);
    }
    if (exercise.kind == ExerciseKind::Mex) {
        return {Tr::tr("The Grundy value is %1.").arg(number(exercise.cells.back().truth)),
                {valuesOneMoveAway(game, position), whyGrundy(problem, position)}};
    }
    Working working{.steps = groundwork(problem, position)};
    working.steps << whyValue(problem, check::AnswerKind::Outcomes, position);
    working.steps.removeAll(QString());
    if (exercise.kind == ExerciseKind::WinningMove) {
        working.answer = winningMovesText(game, exercise);
    } else {
        working.answer =
            (game.solver->outcome(position, {}) == Outcome::Win ? Tr::tr("It is a win for %1.")
                                                                : Tr::tr("It is a loss for %1."))
                .arg(problem.words->mover(position.turn));
    }
    return working;
}

} // namespace lastmove
