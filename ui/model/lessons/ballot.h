#pragma once

#include "ui/model/games/steps/quiz.h"
#include "ui/model/lessons/beats.h"

#include <functional>
#include <optional>
#include <vector>

namespace lastmove {

/// The answers that a class can give to the question on show, each already judged by the solver.
struct Ballot {
    struct Option {
        /// Empty where its label is a number, which is typed.
        QString key;
        std::optional<Outcome> outcome;
        Vote vote;
    };

    std::vector<Option> options;
    /// Set where the answer is a number or a position, whether or not there are options too.
    std::function<Vote(const std::vector<Score>&)> judge;

    /// Null where that key chooses no option by itself.
    const Option* chosenBy(const QString& key) const;
};

/// Empty unless the beat asks something and has not answered it.
std::optional<Ballot> ballotAt(const Exhibit& exhibit, const Beat& beat);
/// The beat that answers that ballot.
Beat beatAfterVote(const Exhibit& exhibit, const Beat& beat, const Vote& vote);
/// What the class is asked about a step of the explainer. Empty for its answer.
std::optional<steps::Question> voteAt(const Exhibit& exhibit, steps::Cursor cursor);

} // namespace lastmove
