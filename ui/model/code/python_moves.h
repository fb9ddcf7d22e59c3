#pragma once

#include "solvers/games/rules/ruleset.h"

#include <QString>

namespace lastmove::python {

/// A generator with a block for each `to` line, which takes any list and then the position's
/// numbers. It yields what each legal move leaves, as a list if `inParts`, and then any gain.
QString movesFunction(const Ruleset& rules, bool inParts);

/// For rules that are given a list.
QString startFunction(const Ruleset& rules);

/// The names of the position's numbers, with commas between them.
QString numberNames(const Ruleset& rules);

} // namespace lastmove::python
