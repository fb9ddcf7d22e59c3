#pragma once

#include "ui/model/games/problem.h"
#include "ui/model/scene/scene.h"

// What stands above the board of a scene's game, after the moves that have been played.
namespace lastmove {

std::vector<Move> movesPlayedIn(const Scene& scene);
Position positionPlayedTo(const Problem& problem, const Scene& scene);
/// Whose move it is, or who has won.
QString matchStatus(const Problem& problem, const Scene& scene, bool isOver);
/// The last move, and how many are left where that is known and wanted.
QString matchDetail(const Problem& problem, const Scene& scene, bool withMovesLeft);
/// The positions so far, from the first.
QString matchTrail(const Problem& problem, const Scene& scene);

/// One of the scene's moves, in words.
QString matchMove(const Problem& problem, const Scene& scene, std::size_t index);

} // namespace lastmove
