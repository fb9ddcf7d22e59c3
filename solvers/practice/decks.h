#pragma once

#include "solvers/practice/draw.h"

namespace lastmove {

// Series 2 deals its questions from decks, so that none comes again before the others have come.

/// Different positions, in an order that comes from the draw's random numbers.
using Deck = std::vector<Position>;

/// Whether questions and their reasons may use Grundy values. At Easy they have not been taught.
bool usesGrundyValues(const Game& game, ExerciseLevel level);

/// Whether one heap says so little about the game that every position asked about is a sum.
bool asksAboutSums(const ExerciseDraw& draw);

struct PositionDecks {
    Deck wins;
    Deck losses;
    /// The wins in which some move loses, so that there is a move to find.
    Deck choices;
};

/// Positions that can be worked by hand. Those that catch mistakes tend to come first. Where
/// one has to be searched, the search may be `effort` times as long as usual.
PositionDecks positionDecks(ExerciseDraw& draw, bool sums, Count effort = 1);

/// What the cells hold in a table of this kind: one to fill, or one with a wrong cell.
check::AnswerKind tableValues(const ExerciseDraw& draw, ExerciseKind kind);
/// Whether a table with these values has to list whole positions, and not just lone heaps.
bool listsWholePositions(const ExerciseDraw& draw, check::AnswerKind values);

/// The last cells of tables.
Deck tableDeck(ExerciseDraw& draw, check::AnswerKind values);

/// Heaps whose mex can be taken by hand. The game must have Grundy values.
Deck mexDeck(ExerciseDraw& draw);

} // namespace lastmove
