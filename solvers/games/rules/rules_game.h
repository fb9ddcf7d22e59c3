#pragma once

#include "solvers/core/game.h"
#include "solvers/games/rules/rules_solver.h"

namespace lastmove {

/// The game that some rules describe, without an id. Throws RulesError.
Game gameOf(GivenRules given, bool misere, RulesBudget budget = {});

} // namespace lastmove
