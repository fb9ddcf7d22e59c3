#pragma once

#include "ui/model/check/reading_options.h"

#include <QRect>

#include <span>

namespace lastmove {
struct Problem;
}

namespace lastmove::check {

/// "30 → 29 → 20" or "5: L", typed into one cell, spreads over the empty cells to its right.
Sheet withTyped(Sheet sheet, CellRef cell, const QString& text, const Problem& problem);

/// Empties a block of cells, whose x is the column and whose y is the row.
Sheet withCleared(const Sheet& sheet, const QRect& block);

/// Fills `cells`, which are sorted, in order. Nothing unless what is pasted is answers alone, and
/// they fit.
std::optional<Sheet> withAnswersPasted(const Sheet& sheet, std::span<const CellRef> cells,
                                       const Sheet& pasted, std::optional<AnswerKind> kind,
                                       const Problem& problem);

} // namespace lastmove::check
