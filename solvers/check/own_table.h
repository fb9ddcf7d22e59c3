#pragma once

#include "solvers/check/marking.h"

#include <unordered_map>

namespace lastmove::check {

/// Carrying, for a game that is written as rules. Nothing is known of its moves, so the recurrence
/// is worked out in full on the student's own table: their wrong answers so far, and the true
/// values elsewhere.
class OwnTable {
public:
    OwnTable(const Game& game, AnswerKind kind, const Control& control)
        : game_(game), kind_(kind), control_(control) {}

    /// Positions are canonical, and each wrong answer comes after those that it depends on.
    void add(const Position& position, Count given, std::size_t answer);
    /// For a wrong answer: an earlier wrong one that it follows from, or nothing for a slip.
    std::optional<std::size_t> sourceOf(const Position& position, Count given) const;

private:
    struct Entry {
        Count value = 0;
        /// The wrong answer that gives it, if one does.
        std::optional<std::size_t> source;
    };

    Entry at(const Position& position) const;
    Entry xorOver(const Position& position) const;
    Entry outcomeOver(const Position& position, const std::vector<Move>& moves) const;
    Entry mexOver(const std::vector<Move>& moves) const;
    Entry bestOver(const Position& position, const std::vector<Move>& moves) const;

    const Game& game_;
    AnswerKind kind_;
    const Control& control_;
    std::unordered_map<Position, Entry, PositionHash> wrong_;
};

} // namespace lastmove::check
