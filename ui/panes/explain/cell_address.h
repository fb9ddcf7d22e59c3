// How people name a cell to jump to: by its size, with its turn where rows are turns, or by the
// number of its log or its call. Cells are given by their place in the order of the run.

#pragma once

#include "solvers/steps/run.h"

#include <QString>

namespace lastmove {

/// A sentence that says what to type.
QString addressHint(const steps::Run& run);
/// Empty for a cell that has no such name.
QString addressOf(const steps::Run& run, steps::Cursor cursor);
/// Empty if the text names no cell of the run.
std::optional<Count> cellAtAddress(const steps::Run& run, const QString& text);

} // namespace lastmove
