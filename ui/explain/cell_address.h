#pragma once

#include "solvers/trace/table.h"
#include "ui/text/input_error.h"

namespace lastmove {

// How people name a cell to jump to: by its size, with its turn where rows are turns, or by the
// number of its log.

QString addressHint(const Table& table);
/// Empty for a cell that has no such name.
QString addressOf(const Table& table, Cell cell);
/// Empty if the text names no cell of the table.
std::optional<Cell> cellAtAddress(const Table& table, const QString& text);

} // namespace lastmove
