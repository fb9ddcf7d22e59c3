#pragma once

#include "solvers/core/verdict.h"

#include <cstdint>
#include <vector>

namespace lastmove {

/// The rules of an octal game, such as {0, 7, 7} for Kayles (0.77).
struct OctalCode {
    /// digits[k] says what taking k may leave: nothing (1), one heap (2), or two non-empty heaps
    /// (4). digits[0], before the point, is 0 or 4. The last digit is not 0.
    std::vector<std::uint8_t> digits;
};

/// Appends the Grundy values of heaps values.size()..last. If cancelled, `values` is right as far
/// as it goes. Throws std::overflow_error at a value that needs more than 16 bits.
/// Returns its work: about one unit for each split or value that it looked at.
Count extendOctal(const OctalCode& code, GrundyValues& values, Count last, const Control& control);

/// The same for Grundy's game, where a move splits a heap into two unequal heaps.
void extendGrundysGame(GrundyValues& values, Count last, const Control& control);

} // namespace lastmove
