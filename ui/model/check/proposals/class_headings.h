#pragma once

#include "ui/model/check/mapping.h"

namespace lastmove::check::reader {

/// The row that heads the columns, if any does.
std::optional<int> findHeadingRow(const Mapping& mapping);

/// A name, an email and so on; or NotMarked for a form's own bookkeeping.
CellRole recordKeepingRole(const Heading& heading);

/// The one position that a heading asks about, with its turn, if it is known as a whole.
std::optional<Written> positionAskedBy(const Heading& heading, const Game& game);

} // namespace lastmove::check::reader
