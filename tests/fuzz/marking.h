#pragma once

#include "tests/fuzz/harness.h"

namespace lastmove::fuzz {

/// Reads, marks and words a file as `lastmove check` does, or as `lastmove mark` does where the
/// case has the word "class". Its other words choose the options.
void markFile(const Case& given, const QByteArray& bytes);

} // namespace lastmove::fuzz
