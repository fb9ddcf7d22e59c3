#pragma once

#include "solvers/games/rules/rules_error.h"
#include "ui/model/text/input_error.h"

namespace lastmove {

/// Its line is 0 for a fault of the rules as a whole.
Place placeOf(const RulesError& error);

/// The line, the column and the position at fault, the cause, and what to write instead.
QString describeWithPlace(const RulesError& error);

} // namespace lastmove
