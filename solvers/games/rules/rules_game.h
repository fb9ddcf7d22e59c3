#pragma once

#include "solvers/core/game.h"
#include "solvers/games/rules/rules_solver.h"

namespace lastmove {

/// The game that some rules describe, without an id. Throws RulesError.
Game gameOf(GivenRules given, bool misere, RulesBudget budget = {});

/// Whether the game is played on a list of numbers. No game of heaps is.
inline bool isGivenAList(const Game& game) {
    return game.written && !game.written->rules().list.empty();
}

} // namespace lastmove
