#pragma once

#include "ui/answers/layout.h"

namespace lastmove {

/// "30 → 29 → 20" or "5: L", typed into one cell, spreads over the empty cells to its right.
Sheet withTyped(Sheet sheet, CellRef cell, const QString& text, const Words& words);

/// Fills `cells` in order. Nothing unless what is pasted is answers alone, and they fit.
std::optional<Sheet> withAnswersPasted(Sheet sheet, std::span<const CellRef> cells,
                                       const Sheet& pasted, std::optional<AnswerKind> kind,
                                       const Words& words);

} // namespace lastmove
