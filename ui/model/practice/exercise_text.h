#pragma once

#include "solvers/practice/exercise.h"
#include "ui/model/games/problem.h"

namespace lastmove {

// All of it is plain text, and none of it gives an answer away.

/// For the command line and for files, in the order of the enums.
QStringList exerciseLevelIds();
QStringList exerciseKindIds();

QString nameOf(ExerciseLevel level);
QString nameOf(ExerciseKind kind);

QString promptOf(const Problem& problem, const Exercise& exercise);
/// What else must be known to answer; often empty.
QString noteOn(const Problem& problem, const Exercise& exercise);

/// Whether its table has cells for several heaps at once.
bool listsSums(const Exercise& exercise);

/// "W", "L" or a Grundy value.
QString cellText(check::AnswerKind values, Count value);
/// "7 → 3" or "7 → 2 + 3": a heap, and what the move leaves of it.
QString choiceText(const Position& position, const Move& move);

} // namespace lastmove
