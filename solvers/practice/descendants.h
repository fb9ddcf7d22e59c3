#pragma once

#include "solvers/core/game.h"

namespace lastmove {

/// The position as a table of whole positions lists it: sorted, and without the heaps that have no
/// move. It is for games whose moves do not depend on the turn.
Position withoutDeadHeaps(const Game& game, Position position);

/// Every position that play can reach, in that form, each after those that it leads to. The last
/// is the position itself. Empty if there are more than `most`.
std::vector<Position> descendantsOf(const Game& game, const Position& position, std::size_t most);

} // namespace lastmove
