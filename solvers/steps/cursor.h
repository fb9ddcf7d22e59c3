#pragma once

#include "solvers/core/limits.h"

#include <compare>

namespace lastmove::steps {

/// A place in a trace: the cell, in the order of filling, and the step within it. Both count
/// from 0.
struct Cursor {
    Count cell = 0;
    Count step = 0;

    /// Clamps to the answer of any trace.
    static constexpr Cursor end() { return {unlimited, unlimited}; }

    /// Clamps to the step that writes the last cell.
    static constexpr Cursor lastCell() { return {unlimited, 0}; }

    auto operator<=>(const Cursor&) const = default;
};

} // namespace lastmove::steps
