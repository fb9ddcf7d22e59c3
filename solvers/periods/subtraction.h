#pragma once

#include "solvers/core/verdict.h"

#include <span>

namespace lastmove {

/// Appends the Grundy values of heaps values.size()..last, which must fit 16 bits. `amounts` are
/// sorted, distinct and positive. If cancelled, `values` is right as far as it goes.
void extendSubtraction(std::span<const Count> amounts, GrundyValues& values, Count last,
                       const Control& control);

} // namespace lastmove
