#pragma once

#include "solvers/games/variants/heap_values.h"

#include <QString>

namespace lastmove {

/// "Period 12 from heap 71, proved"
QString periodHeadline(const Period& period);
/// The theorem that proves it.
QString periodProof(HeapValues::Theorem theorem);
/// Says that the heaps up to `last` prove none.
QString noPeriodUpTo(Count last);

} // namespace lastmove
