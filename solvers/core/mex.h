#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace lastmove {

/// The Grundy values one move away from a position.
class SeenValues {
public:
    void add(std::uint16_t value) { seen_.at(value) = true; }

    /// The least whole number that was not added.
    std::uint16_t mex() const {
        return static_cast<std::uint16_t>(std::ranges::find(seen_, false) - seen_.begin());
    }

private:
    // Enough for logs and for spools, whose values stay below 400 up to 10⁷.
    std::array<bool, 512> seen_{};
};

} // namespace lastmove
