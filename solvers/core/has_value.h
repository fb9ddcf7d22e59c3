#pragma once

#include <optional>

namespace lastmove {

/// For algorithms. In libc++, a pointer to has_value() belongs to a private base, and cannot be
/// called.
inline constexpr auto hasValue = []<typename Value>(const std::optional<Value>& maybe) {
    return maybe.has_value();
};

} // namespace lastmove
