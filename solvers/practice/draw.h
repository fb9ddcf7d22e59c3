#pragma once

#include "solvers/core/random.h"
#include "solvers/practice/scope.h"

#include <algorithm>
#include <iterator>

namespace lastmove {

/// How many of the pinned mistakes give the wrong outcome for a position.
Count mistakesCaughtBy(const Game& game, const Position& position, const Control& control);

/// What the questions of one round are drawn with, and what they have used up.
///
/// A seed's questions depend on the order of the draws. So no expression may hold two of them, as
/// compilers evaluate operands and arguments in different orders.
struct ExerciseDraw {
    const Game& game;
    ExerciseLevel level;
    ExerciseScope scope;
    const Control& control;
    Random random;
    std::vector<Position> asked;
    /// Their values are printed in some question's table.
    std::vector<Position> shown;

    Count between(Count least, Count most) { return least + random.below(most - least + 1); }
    Count truth(check::AnswerKind kind, const Position& position) const {
        return check::trueValue(game, kind, position, control);
    }
    ExerciseCell cell(check::AnswerKind kind, const Position& position) const;
    bool wasAsked(const Position& position) const;
    bool wasShown(const Position& position) const;

    /// Favours positions that catch mistakes: about the outcome, or in taking a mex. There must be
    /// a candidate.
    Position pick(const std::vector<Position>& candidates, check::AnswerKind kind);
    /// One more than the largest Grundy value a move away, which students take for the mex.
    Count pastLargestValue(const Position& position) const;
};

/// Keeps the candidates that are wanted, unless there are none.
template <typename Wanted>
void prefer(std::vector<Position>& candidates, Wanted wanted) {
    std::vector<Position> kept;
    std::ranges::copy_if(candidates, std::back_inserter(kept), wanted);
    if (!kept.empty()) {
        candidates = std::move(kept);
    }
}

} // namespace lastmove
