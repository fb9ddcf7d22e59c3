#pragma once

#include "solvers/check/marking.h"

#include <unordered_map>

namespace lastmove::check {

/// Tells an error carried forward from a fresh slip, by applying the recurrence to the student's
/// own table: their wrong answers so far, and the true values elsewhere.
class Carrying {
public:
    Carrying(const Game& game, AnswerKind kind, const Control& control)
        : game_(game), kind_(kind), control_(control) {}

    /// Positions are canonical, and wrong answers come in the order of comesBefore(). The position
    /// is not copied, so must outlive this.
    void add(const Position& position, Count given, std::size_t answer);
    /// For a wrong answer: an earlier wrong one that it follows from, or nothing for a slip.
    std::optional<std::size_t> sourceOf(const Position& position, Count given) const;

private:
    struct Earlier {
        Count given;
        std::size_t answer;
    };

    using Key = std::reference_wrapper<const Position>;
    struct AreEqual {
        bool operator()(const Position& a, const Position& b) const { return a == b; }
    };
    using Entry = std::pair<const Key, Earlier>;

    const Earlier* find(const Position& position) const;
    const Earlier* findAfter(const Position& position, const Move& move) const;
    Count layerOf(const Position& position) const;
    std::optional<std::size_t> sourceOfWin(const Position& position) const;
    std::optional<std::size_t> sourceOfLoss(const Position& position) const;
    const Earlier* falseLossAfter(const Position& position) const;
    std::optional<std::size_t> sourceOfValue(const Position& position, Count given) const;

    const Game& game_;
    AnswerKind kind_;
    const Control& control_;
    mutable Position after_;
    std::unordered_map<Key, Earlier, PositionHash, AreEqual> wrong_;
    /// Wins that were marked as losses, by layer.
    std::unordered_map<Count, std::vector<const Entry*>> falseLosses_;
};

} // namespace lastmove::check
