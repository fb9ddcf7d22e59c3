#pragma once

#include "solvers/formula/formula.h"

#include <QString>

namespace lastmove {

/// What is wrong with a formula, without the place. `variables` lists those that it may use.
QString causeOf(const FormulaError& error, const QString& formula, const QString& variables);

} // namespace lastmove
