#pragma once

#include "solvers/practice/grading.h"
#include "ui/model/games/problem.h"

namespace lastmove {

/// Why one position has its value, as data for a picture.
struct ExerciseReason {
    enum class Shape {
        /// The position, and each position one move away.
        Moves,
        /// Each heap's Grundy value, and their XOR.
        Xor,
        /// How many moves each heap lasts, in a game where no choice of move changes that.
        Length
    };

    struct Part {
        Position position;
        /// In the form of Given::value, or a number of moves.
        Count value = 0;
        /// The student's move led here.
        bool chosen = false;
    };

    Shape shape = Shape::Moves;
    Position position;
    check::AnswerKind values = check::AnswerKind::Outcomes;
    Count value = 0;
    std::vector<Part> parts;
    /// The student's move if that wins, and else the first that does.
    std::optional<Move> winning;
};

struct ExerciseFeedback {
    bool right = false;
    /// About the position that was asked, or a table's first wrong cell.
    ExerciseReason reason;
    /// The same in one sentence of plain text.
    QString sentence;
    /// The walkthrough in which the explainer settles that position in the same way.
    QString method;
};

/// With no answer, the student asked to be shown. At Easy, only a question that is itself about
/// Grundy values is explained by them.
ExerciseFeedback feedbackOn(const Problem& problem, ExerciseLevel level, const Exercise& exercise,
                            const std::optional<ExerciseAnswer>& answer);

} // namespace lastmove
