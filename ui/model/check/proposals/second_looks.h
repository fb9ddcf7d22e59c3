#pragma once

#include "ui/answers/mapping.h"

namespace lastmove::reader {

/// Asks about what each row allowed, but the whole of a student's sheet puts in doubt.
void takeSecondLook(Mapping& mapping);

} // namespace lastmove::reader
