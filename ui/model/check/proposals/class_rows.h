#pragma once

#include "ui/model/check/class_reading.h"
#include "ui/model/check/mapping.h"

namespace lastmove::check::reader {

/// Maps a class's sheet, and fills in its layout and its students' names. Throws AnswerError.
void proposeClass(Mapping& mapping, ClassReading& reading, const Control& control);

} // namespace lastmove::check::reader
