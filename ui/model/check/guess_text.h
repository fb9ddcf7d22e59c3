#pragma once

#include "solvers/check/guess.h"
#include "ui/model/check/finding.h"
#include "ui/model/games/problem.h"

namespace lastmove::check {

/// Why a rule cannot be read, or cannot be worked out at the position where its test stopped.
QString describe(const FormulaError& error, const QString& rule, const Problem& problem,
                 const std::optional<Position>& at = {});

/// The counterexample with its reason, or how far the rule holds. Not for a failed test.
Finding findingOf(const GuessResult& result, const Problem& problem);

/// Says that an `or` in the rule is always true, and what to write instead. Empty for other rules.
QString noteOn(const GuessResult& result, const Game& game);

QString variablesOf(const Game& game);

} // namespace lastmove::check
