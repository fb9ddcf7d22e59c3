#pragma once

#include "solvers/core/control.h"
#include "solvers/core/hardware.h"

namespace lastmove::squares {

/// Given every loss below `first`, appends those from there to below `end`. Both are multiples
/// of ClassRows::leafSize. If stopped, it leaves some of them appended.
void sieveQuickly(std::vector<std::uint32_t>& losses, Count first, Count end,
                  const Control& control, const Hardware& hardware);

} // namespace lastmove::squares
