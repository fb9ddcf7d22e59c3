#pragma once

#include "ui/model/games/steps/quiz.h"

namespace lastmove {

/// How far a student has got with "Ask me first". Steps that were passed are not asked again,
/// until the run is rewound to its start.
class QuizProgress {
public:
    /// Follows the cursor to a quiz. Returns whether that is another than the last.
    bool arriveAt(const steps::Quiz& quiz, steps::Cursor cursor);
    /// The question that now stands before the step, if any.
    const steps::Question* pending(const steps::Quiz& quiz) const;
    /// Returns whether that was the quiz's last question.
    bool record(const steps::Quiz& quiz, steps::Feedback feedback);

    /// On the last answer to the current quiz.
    const std::optional<steps::Feedback>& feedback() const { return feedback_; }
    /// Empty until something is answered.
    QString score() const;

private:
    std::optional<steps::Cursor> current_;
    std::optional<steps::Cursor> passed_;
    std::size_t answered_ = 0;
    std::optional<steps::Feedback> feedback_;
    Count asked_ = 0;
    Count right_ = 0;
};

} // namespace lastmove
