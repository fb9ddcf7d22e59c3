#pragma once

#include "ui/model/check/mapping.h"

namespace lastmove::check::reader {

/// Asks about what each row allowed, but the whole of a student's sheet puts in doubt.
void takeSecondLook(Mapping& mapping);

} // namespace lastmove::check::reader
