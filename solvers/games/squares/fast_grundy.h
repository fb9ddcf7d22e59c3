#pragma once

#include "solvers/core/control.h"
#include "solvers/core/hardware.h"
#include "solvers/core/verdict.h"

namespace lastmove::squares {

/// Gives the values of extendGrundy(), sooner. If stopped, it leaves the new ones unfinished.
void extendGrundyQuickly(GrundyValues& grundy, Count metres, const Control& control,
                         const Hardware& hardware = {});

} // namespace lastmove::squares
