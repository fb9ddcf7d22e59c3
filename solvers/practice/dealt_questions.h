#pragma once

#include "solvers/practice/decks.h"

namespace lastmove {

/// The question of series 2 that a position from a deck stands for. `lap` counts the times that
/// the deck has run out, and moves a table's wrong cell on.
Exercise questionAbout(ExerciseDraw& draw, ExerciseKind kind, check::AnswerKind values,
                       const Position& card, Count lap);

/// A table to fill, or with a wrong cell, of these positions. The last must have a move.
Exercise questionOnTable(ExerciseDraw& draw, ExerciseKind kind, check::AnswerKind values,
                         const std::vector<Position>& positions, Count lap);

/// The position that such a question is made from: its own, or its table's last.
const Position& cardOf(const Exercise& exercise);

} // namespace lastmove
