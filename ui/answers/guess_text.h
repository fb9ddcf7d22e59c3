#pragma once

#include "solvers/check/guess.h"
#include "ui/answers/report_text.h"

namespace lastmove {

/// Why a rule cannot be read, or cannot be worked out at the position where its test stopped.
QString describe(const FormulaError& error, const QString& rule, const Problem& problem,
                 const std::optional<Position>& at = {});

/// The counterexample with its reason, or how far the rule holds. Not for a failed test.
Finding findingOf(const GuessResult& result, const Problem& problem);

QString variablesOf(const Game& game);

} // namespace lastmove
