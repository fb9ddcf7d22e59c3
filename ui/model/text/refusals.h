#pragma once

#include "solvers/core/limits.h"

#include <lastmove/solve.h>

#include <QString>

namespace lastmove {

/// Why a game does not take a position. `found` is the number at fault, as it was typed.
QString describe(const Refusal& refusal, const QString& found);

/// Why a method, or its walkthrough, does not take a position that the game does.
QString describeForMethod(const Refusal& refusal, const QString& method);
QString describeForExplainer(const Refusal& refusal, const QString& method);

QString describe(const TooLargeToShow& refusal);

/// Why a position cannot be put on a board or in a tree.
QString describeForDrawing(const Refusal& refusal);

} // namespace lastmove
