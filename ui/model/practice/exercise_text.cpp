#include "ui/model/practice/exercise_text.h"

#include "solvers/practice/scope.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

#include <algorithm>

namespace lastmove {

QStringList exerciseLevelIds() {
    return {"easy", "medium", "hard"};
}

QStringList exerciseKindIds() {
    return {"who-wins", "winning-move", "fill-table", "mex", "wrong-cell"};
}

QString nameOf(ExerciseLevel level) {
    return QStringList{Tr::tr("Easy"), Tr::tr("Medium"), Tr::tr("Hard")}.at(
        static_cast<qsizetype>(level));
}

QString nameOf(ExerciseKind kind) {
    return QStringList{Tr::tr("Who wins?"), Tr::tr("Find a winning move"), Tr::tr("Fill the table"),
                       Tr::tr("Work out the mex"), Tr::tr("Spot the wrong cell")}
        .at(static_cast<qsizetype>(kind));
}

QString promptOf(const Problem& problem, const Exercise& exercise) {
    const Words& words = *problem.words;
    const Position& position = exercise.position;
    const bool grundy = exercise.values == check::AnswerKind::Grundy;
    switch (exercise.kind) {
    case ExerciseKind::WhoWins:
        return Tr::tr("%1, with %2 to move. Is that a win or a loss for %2?")
            .arg(words.title(position), words.mover(position.turn));
    case ExerciseKind::WinningMove:
        return Tr::tr("%1, with %2 to move. Find a winning move.")
            .arg(words.title(position), words.mover(position.turn));
    case ExerciseKind::FillTable:
        return grundy ? Tr::tr("Fill in the missing Grundy values.")
                      : Tr::tr("Fill in the missing wins and losses.");
    case ExerciseKind::Mex:
        return Tr::tr("Work out the Grundy value of %1.").arg(words.describe(position));
    case ExerciseKind::WrongCell:
        return grundy ? Tr::tr("Exactly one of these Grundy values is wrong. Which?")
                      : Tr::tr("Exactly one of these wins and losses is wrong. Which?");
    }
    return {};
}

QString noteOn(const Problem& problem, const Exercise& exercise) {
    const Game& game = problem.game;
    if (exercise.cells.empty()) {
        // The rules of such a game speak of one heap.
        const bool unusual =
            isSum(exercise.position) && game.domain.shape == Domain::Shape::OneHeap;
        return unusual
                   ? Tr::tr("Each move is made on just one of them, whichever the player likes.")
                   : QString();
    }
    QStringList notes;
    const Position& first = exercise.cells.front().position;
    if (exercise.kind == ExerciseKind::Mex) {
        notes << Tr::tr(
            "It is the mex: the least of 0, 1, 2, … that is not a value one move away.");
    } else if (first.heaps[0] > game.limits.smallestHeap && !exercise.omitsEarlier) {
        notes << Tr::tr("There is no move from any size below this table.");
    }
    if (exercise.omitsEarlier) {
        notes << Tr::tr("Work out any smaller position that you need and that is not shown.");
    }
    if (listsSums(exercise)) {
        notes << Tr::tr(
            "Each cell is a whole position. Heaps from which there is no move are not listed.");
    }
    if (game.turnMatters) {
        notes << Tr::tr("The row for turn %1 is right.").arg(number(first.turn));
    }
    if (exercise.values == check::AnswerKind::Grundy &&
        canSplit(game, exercise.cells.back().position)) {
        notes << Tr::tr("Two pieces are worth the XOR of their values.");
    }
    return joinSentences(notes);
}

bool listsSums(const Exercise& exercise) {
    return std::ranges::any_of(exercise.cells,
                               [](const ExerciseCell& cell) { return isSum(cell.position); });
}

QString cellText(check::AnswerKind values, Count value) {
    return values == check::AnswerKind::Grundy ? number(value) : letterOf(winIf(value != 0));
}

QString choiceText(const Position& position, const Move& move) {
    return number(position.heaps[move.heap]) + " → " + piecesLabel(move);
}

} // namespace lastmove
