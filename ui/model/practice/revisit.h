#pragma once

#include <cstdint>

namespace lastmove {

/// The step that a round's misses point to: choosing a winning move, filling the table, the
/// game's own rule, or Grundy values.
enum class Revisit : std::uint8_t { Moves, Table, Rule, Values };

} // namespace lastmove
