#pragma once

#include "solvers/core/game.h"
#include "solvers/practice/exercise.h"

#include <map>

namespace lastmove {

/// What a note in the scratch table is about: a position's outcome, or its Grundy value.
struct ScratchCell {
    bool grundy = false;
    std::vector<Count> heaps;
    Count turn = 1;

    auto operator<=>(const ScratchCell&) const = default;
};

/// What the student has written, in the form of Given::value. It is never marked.
using ScratchNotes = std::map<ScratchCell, Count>;
inline constexpr Count largestScratchValue = 99;

/// The empty table in which a question can be worked out. It is made from the moves alone, so it
/// gives no answer away.
struct ScratchSheet {
    /// Smallest first, and where turns matter, a turn at a time.
    std::vector<ScratchCell> cells;
    /// How many turns it has a row for; 0 where the cells simply follow each other.
    std::size_t turns = 0;

    bool holdsGrundyValues() const { return !cells.empty() && cells.front().grundy; }
};

ScratchSheet scratchSheetFor(const Game& game, ExerciseLevel level, const Exercise& exercise);

} // namespace lastmove
