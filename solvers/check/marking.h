#pragma once

#include "solvers/core/game.h"

namespace lastmove::check {

enum class AnswerKind { Outcomes, Grundy, Scores };

/// The outcome of a game that ends level, as a Given::value.
inline constexpr Count drawnGame = 2;

/// The score that a Given::value holds.
inline Score scoreIn(Count value) {
    return static_cast<Score>(value);
}

/// The kind of a game's answers that are numbers.
inline AnswerKind valueKindOf(const Game& game) {
    return game.rules.scores ? AnswerKind::Scores : AnswerKind::Grundy;
}

struct Given {
    Position position;
    /// A Grundy value; a score, for scoreIn(); or 1 for a win, 0 for a loss, and `drawnGame`.
    Count value = 0;
};

struct Wrong {
    /// An index into the answers.
    std::size_t answer = 0;
    Count correct = 0;
    /// Set where the recurrence gives this answer from the student's own earlier ones: a wrong
    /// answer that it rests on. Otherwise this is a slip.
    std::optional<std::size_t> carriedFrom;
};

struct Marking {
    /// Each after those that it depends on, so the first is always a slip.
    std::vector<Wrong> wrong;
    /// The mistakes that give every one of the answers.
    std::vector<std::string> matches;
    /// The only one that does, where the answers are too many for it to fit by chance.
    std::optional<std::string> diagnosis;
};

/// In a game of heaps, whether `a` is listed before `b`: by size, then heaps, then turn. Both must
/// be canonical.
bool comesBefore(const Game& game, const Position& a, const Position& b);

/// The answers must be for different positions, within the game's limits. Throws RulesError.
Marking mark(const Game& game, AnswerKind kind, const std::vector<Given>& answers,
             const Control& control);

/// The true answer, in the form of Given::value.
Count trueValue(const Game& game, AnswerKind kind, const Position& position,
                const Control& control);

/// The smallest position that a mistake gets wrong.
Position counterexampleTo(const Game& game, const Mistake& mistake);

} // namespace lastmove::check
