#pragma once

#include "ui/model/check/grammar/lexicon.h"

namespace lastmove::check::reader {

/// Parts rows that share a line of the file.
inline constexpr QChar rowBreak = QChar::LineSeparator;

/// "int g[3] = {0, 1, 0};" becomes "g = [0, 1, 0]", on the same lines.
QString withoutDeclarations(QString text);

/// Puts a `rowBreak` between the rows of a table that is printed as a list of lists.
QString withPrintedRowsParted(QString text, const Lexicon& lexicon);

} // namespace lastmove::check::reader
