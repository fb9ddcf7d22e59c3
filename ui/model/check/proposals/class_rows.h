#pragma once

#include "ui/answers/class_reading.h"
#include "ui/answers/mapping.h"

namespace lastmove::reader {

/// Maps a class's sheet, and fills in its layout and its students' names. Throws AnswerError.
void proposeClass(Mapping& mapping, ClassReading& reading, const Control& control);

} // namespace lastmove::reader
