// The taught methods, for any rules.

#pragma once

#include "solvers/core/game.h"

#include <unordered_map>

namespace lastmove {

struct HeapOutcomes {
    /// By size: whether the player about to move wins.
    std::vector<bool> win;
    Count lookUps = 0;
};

/// For rules that never split a heap. Time O(heaps × moves).
HeapOutcomes outcomesByTrying(const Rules& rules, Count last, const Control& control);

/// One heap, by outcomesByTrying().
Verdict solveByTable(const Rules& rules, const Position& position, const Control& control);
/// For a game of one pile whose moves depend on the turn. Time O(chips² × moves).
Verdict solveByTurnTable(const Rules& rules, const Position& position, const Control& control);
/// Any sum, by Grundy values, which must fit 16 bits. Time O(heaps × moves).
Verdict solveByMex(const Rules& rules, const Position& position, const Control& control);

/// A search over whole positions, largest move first. It knows nothing of XOR, so it suits misère
/// sums too. It nests a call for each move of a game.
class PositionSearch {
public:
    PositionSearch(Rules rules, Search search)
        : rules_(std::move(rules)), search_(std::move(search)) {}

    bool wins(const Position& position, const Control& control);
    Count calls() const { return calls_; }
    std::size_t remembered() const { return memo_.size(); }
    void forget() { memo_.clear(); }

private:
    Rules rules_;
    Search search_;
    std::unordered_map<Position, bool, PositionHash> memo_;
    Count calls_ = 0;
};

} // namespace lastmove
