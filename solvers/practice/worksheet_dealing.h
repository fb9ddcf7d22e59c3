#pragma once

#include "solvers/practice/round.h"

#include <set>

namespace lastmove {

using ExerciseKinds = std::set<ExerciseKind>;

inline constexpr Count mostWorksheetQuestions = 50;

/// What a teacher chooses for a worksheet of series 2.
struct WorksheetPlan {
    ExerciseKinds kinds;
    Count questions = 8;

    bool operator==(const WorksheetPlan&) const = default;
};

/// Every kind, but for the mex at Easy, where it has not been taught.
ExerciseKinds usualKinds(ExerciseLevel level);

struct DealtVersions {
    /// All have the same length. It is less than the plan's, and may be 0, where the game has too
    /// few questions that do not give each other away.
    std::vector<std::vector<Exercise>> versions;
    /// The kinds that the game has at this level, whether or not they are in the plan.
    ExerciseKinds offered;
    /// How many of the first versions share no question.
    Count unrepeated = 0;
};

/// The versions of a worksheet of series 2. No question prints or asks for a value that is the
/// answer to another of its version. Asking for more versions leaves the earlier ones as they are,
/// and they must stay the same on every platform and in every release.
DealtVersions dealVersions(const Game& game, const ExerciseSeries& series,
                           const WorksheetPlan& plan, Count versions, const Control& control);

} // namespace lastmove
