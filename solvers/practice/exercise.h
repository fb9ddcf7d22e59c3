#pragma once

#include "solvers/check/marking.h"

namespace lastmove {

enum class ExerciseLevel { Easy, Medium, Hard };
inline constexpr std::size_t exerciseLevelCount = 3;

enum class ExerciseKind { WhoWins, WinningMove, FillTable, Mex, WrongCell };
inline constexpr std::size_t exerciseKindCount = 5;

/// One position in a question's table. Values are in the form of Given::value.
struct ExerciseCell {
    /// A suspect is shown like a given cell, but may be the wrong one.
    enum class Role { Given, Blank, Suspect };

    Position position;
    Count truth = 0;
    Count shown = 0;
    Role role = Role::Given;

    bool operator==(const ExerciseCell&) const = default;
};

/// A practice question, as data.
struct Exercise {
    ExerciseKind kind = ExerciseKind::WhoWins;
    /// What is asked about: in a table, the wrong cell or the last blank.
    Position position;
    check::AnswerKind values = check::AnswerKind::Outcomes;
    /// Row by row, each after those that it depends on.
    std::vector<ExerciseCell> cells;
    /// To find a winning move: every legal move.
    std::vector<Move> moves;
    /// Whether its cells need values that it leaves out, as those would answer another question.
    bool omitsEarlier = false;

    bool operator==(const Exercise&) const = default;
};

} // namespace lastmove
