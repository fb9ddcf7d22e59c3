#pragma once

#include "solvers/core/game.h"

namespace lastmove::check {

/// One form for positions that play alike: heaps sorted, none empty unless it is the only one,
/// and turn 1 unless the turn matters. In a game without heaps, only whole parts are sorted.
Position canonical(const Game& game, Position position);

/// No game from the position lasts longer, and every move lowers it.
Count sizeOf(const Game& game, const Position& position);

/// The legal move from one position to the other, whatever the order of their heaps.
std::optional<Move> moveBetween(const Game& game, const Position& from, const Position& to);

/// Returns false to stop.
using PositionVisit = std::function<bool(const Position&, Outcome)>;

/// Visits the game's domain up to a size, smallest first, on turns 1 to `lastTurn`.
void eachPosition(const Game& game, Count size, Count lastTurn, const Control& control,
                  const PositionVisit& visit);

using PartVisit = std::function<bool(const Position&, const Worth&)>;

/// The same for a game that is written as rules, within one budget of work. It visits every part
/// whose numbers are up to `size`, by their sum; with a list, those that play can reach, from the
/// end of the game. Throws RulesError and TooLargeToShow.
void eachPart(const Game& game, Count size, const Control& control, const PartVisit& visit);

} // namespace lastmove::check
