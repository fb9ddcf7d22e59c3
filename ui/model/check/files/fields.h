#pragma once

#include "solvers/core/control.h"
#include "ui/model/check/grammar/lexicon.h"
#include "ui/model/check/sheet.h"

namespace lastmove::check::reader {

/// The cells of a field that holds several things, such as "5: L". Empty where it stays whole.
QStringList cutField(QStringView field, const Lexicon& lexicon);

/// With each such field cut into its cells.
Sheet withFieldsCut(const Sheet& whole, const Lexicon& lexicon, const Control& control);

} // namespace lastmove::check::reader
