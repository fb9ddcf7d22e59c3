#pragma once

#include "solvers/core/game.h"

namespace lastmove::check {

enum class AnswerKind { Outcomes, Grundy };

struct Given {
    Position position;
    /// A Grundy value; or 1 for a win and 0 for a loss.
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

/// Whether `a` is listed before `b`: by size, then heaps, then turn. Both must be canonical.
bool comesBefore(const Game& game, const Position& a, const Position& b);

/// The answers must be for different positions, within the game's limits.
Marking mark(const Game& game, AnswerKind kind, const std::vector<Given>& answers,
             const Control& control);

/// The true answer, in the form of Given::value.
Count trueValue(const Game& game, AnswerKind kind, const Position& position,
                const Control& control);

/// The smallest position that a mistake gets wrong.
Position counterexampleTo(const Game& game, const Mistake& mistake);

} // namespace lastmove::check
