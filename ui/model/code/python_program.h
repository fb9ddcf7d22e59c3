#pragma once

#include "solvers/core/game.h"
#include "solvers/games/rules/ruleset.h"

#include <QStringList>

namespace lastmove::python {

/// What a generated program works out.
enum class Recursion {
    Outcome,
    Score,
    /// These two take any number of parts.
    Grundy,
    MisereParts,
};

/// The pieces of a program that solves some rules by recursion with a memo, each with the imports
/// that it needs. A whole program also reads the position or the list, and prints the result.
QStringList programOf(const Ruleset& rules, Recursion recursion, const Game& game,
                      bool wholeProgram);

} // namespace lastmove::python
