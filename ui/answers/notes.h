#pragma once

#include "ui/answers/layout.h"

namespace lastmove {

/// Whether what follows an answer on its line may turn it round: "Ada loses" written with a dash,
/// "W for Boaz", or "L → W".
bool noteMayReverse(const Cells& cells, CellRef answer, Count turn);

} // namespace lastmove
