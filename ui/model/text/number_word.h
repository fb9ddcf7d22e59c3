#pragma once

#include "ui/model/text/input_error.h"

namespace lastmove {

/// The exact value of one written number: 83, 83.0, 1e6, 10^6, 10⁶, 5*10^3, 1_000 or 1.000.000.
/// A number too large for a Count gives the largest Count, which every limit refuses.
/// Throws InputError.
Count valueOfWord(QStringView word, Place place);

} // namespace lastmove
