#pragma once

#include <source_location>
#include <stdexcept>

namespace lastmove {

/// A fault in this program, never in its input. It says what should have held, and where.
struct BrokenInvariant : std::logic_error {
    BrokenInvariant(const char* claim, std::source_location where);
};

/// An assertion that stays on in a release build, because a failed job is better than a wrong
/// verdict. Keep it out of inner loops.
inline void ensure(bool holds, const char* claim,
                   std::source_location where = std::source_location::current()) {
    if (!holds) {
        throw BrokenInvariant(claim, where);
    }
}

} // namespace lastmove
