#pragma once

#include "solvers/practice/exercise.h"
#include "ui/model/games/problem.h"

namespace lastmove {

/// An exercise's answer and the way to it, in plain text.
struct Working {
    QString answer;
    QStringList steps;
};

Working workingOf(const Problem& problem, const Exercise& exercise);

/// Why a position has the outcome, or the Grundy value, that it has.
QString whyValue(const Problem& problem, check::AnswerKind values, const Position& position);

} // namespace lastmove
