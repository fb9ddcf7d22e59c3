#pragma once

#include "ui/model/check/proposals/titles.h"

namespace lastmove::check::reader {

/// What a row of headings says of one column.
struct Column {
    /// None where each cell has to show what it is.
    CellRole role = CellRole::None;
    Ask ask;
    QString heading;
};

/// Whether a row holds headings for the rows of positions below it.
bool isHeadingRow(const Mapping& mapping, int row);

/// The roles that a row of headings gives, or that the only possible shape does.
std::vector<Column> columnsUnder(const Mapping& mapping, int row, const Context& context);

/// The role that a heading names, if it is known as a whole.
CellRole roleNamedBy(const Heading& heading, const Game& game);

} // namespace lastmove::check::reader
