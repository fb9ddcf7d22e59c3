#pragma once

#include "ui/answers/layout.h"

namespace lastmove {

/// Whether what follows an answer on its line may turn it round: "Ada loses" written with a dash,
/// "W for Boaz", or "L → W".
bool noteMayReverse(const Cells& cells, CellRef answer, Count turn);

/// Whether an answer is a yes or a no to losing, as in "lose[5] = true".
bool nameReverses(const Cells& cells, const Slot& slot);

} // namespace lastmove
