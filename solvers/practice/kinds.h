#pragma once

#include "solvers/practice/draw.h"

namespace lastmove {

// A maker for each kind of question. Each tries a bounded number of positions, and gives nothing
// where the game has no such question. `late` asks for a sum where the level allows one.

Exercise drawWhoWins(ExerciseDraw& draw, bool late);
std::optional<Exercise> drawWinningMove(ExerciseDraw& draw, bool late);
std::optional<Exercise> drawMex(ExerciseDraw& draw);
std::optional<Exercise> drawWrongCell(ExerciseDraw& draw);
std::optional<Exercise> drawFillTable(ExerciseDraw& draw);

} // namespace lastmove
