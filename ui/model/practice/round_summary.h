#pragma once

#include "ui/model/games/problem.h"
#include "ui/model/practice/practice_record.h"
#include "ui/model/practice/revisit.h"

namespace lastmove {

/// How a round went, and where to go from it.
struct RoundSummary {
    /// Of the first tries.
    PracticeScore score;
    /// Indices into the round.
    std::vector<std::size_t> missed;
    /// Set when at least four in five were right, unless the level is the last.
    std::optional<ExerciseLevel> nextLevel;
    /// Set when fewer were: the step behind most of the misses, or the earliest such.
    std::optional<Revisit> revisit;
    /// The first miss that points to that step.
    std::size_t example = 0;
    /// The one known mistake that gives every answer about a win or a loss, if there is one.
    std::optional<std::string> mistake;
};

/// `round` holds the questions of the record's current round.
RoundSummary summariseRound(const Game& game, const PracticeRecord& record,
                            const std::vector<Exercise>& round);

/// What to do next, and why. A course's steps go by the names of its chapters.
QString adviceOn(const RoundSummary& summary, bool inCourse);
/// The id of a problem's chapter that teaches the step. Grundy values have none.
QString chapterOf(Revisit step);
/// For the button that goes there.
QString revisitLabel(Revisit step, bool inCourse);

} // namespace lastmove
