#pragma once

#include "solvers/practice/draw.h"

#include <set>

namespace lastmove {

// Series 1 has a maker for each kind of question. Each tries a bounded number of positions, and
// gives nothing where the game has no such question. `late` asks for a sum where the level allows
// one.

Exercise drawWhoWins(ExerciseDraw& draw, bool late);
std::optional<Exercise> drawWinningMove(ExerciseDraw& draw, bool late);
std::optional<Exercise> drawMex(ExerciseDraw& draw);
std::optional<Exercise> drawWrongCell(ExerciseDraw& draw);
std::optional<Exercise> drawFillTable(ExerciseDraw& draw);

// Both series use these.

/// The heaps whose Grundy values the mex of a lone heap is taken from.
std::set<Count> heapsOneMoveAway(const Game& game, const Position& position);
/// Asks for one heap's Grundy value, and gives those of the heaps that it needs.
Exercise mexTable(ExerciseDraw& draw, const Position& position);
/// A wrong value that a student might write in the cell.
Count slipAt(ExerciseDraw& draw, check::AnswerKind values, const ExerciseCell& cell);

} // namespace lastmove
