#pragma once

#include "solvers/steps/run.h"
#include "solvers/steps/table.h"

#include <QString>

namespace lastmove {
struct Problem;
}

namespace lastmove::steps {

struct Feedback {
    /// Empty where the student asked to be shown.
    std::optional<bool> right;
    /// Why the true answer is what it is.
    QString reason;
};

/// "✓ Right." and the like.
QString markOf(const Feedback& feedback);

/// Something that a student says before being shown it.
struct Question {
    enum class Asks { Cells, Number, Score, Position, Outcome };
    /// How much of the cell may be on show without giving the answer away.
    enum class Shows { Nothing, Cell, Arrows };

    Asks asks = Asks::Outcome;
    Shows shows = Shows::Cell;
    QString prompt;
    /// A right answer: cells by their sizes, an outcome as 1 for a win or 0 for a loss, and a score
    /// cast to a Count.
    std::vector<Count> expected;
    std::function<Feedback(const std::vector<Count>& given)> judge;
};

/// The questions that stand before a step: those of its cell in a table, or its own in a search.
struct Quiz {
    /// The steps that they cover. The last is shown once they are answered.
    Cursor first;
    Cursor last;
    std::vector<Question> questions;
};

/// The answer has no questions.
Quiz quizAt(const Problem& problem, const Run& run, Cursor cursor);

} // namespace lastmove::steps
