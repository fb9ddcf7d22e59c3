#pragma once

#include "solvers/play/match.h"

#include <QString>
#include <QStringList>

namespace lastmove {

struct Problem;

/// Hints for the player about to move, each telling more than the last. Empty if the game is over.
QStringList hintsFor(const Problem& problem, const Position& position, Worth worth,
                     const std::optional<Move>& best);

/// What decided a finished game. The game's tables must already reach its start.
QString verdictOnGame(const Problem& problem, const Position& start, std::span<const Move> moves,
                      const Review& review);

} // namespace lastmove
