#pragma once

#include "solvers/core/control.h"
#include "solvers/core/rules.h"

#include <array>

namespace lastmove {

inline constexpr std::size_t mostMovesListed = 1000;

/// What a position is worth to the player about to move.
struct Worth {
    /// Without a score, an outcome is all that there is to it.
    Worth(Outcome forMover = Outcome::Loss, std::optional<Score> points = {})
        : outcome(forMover), score(points) {}

    /// With a score, a win is a score above 0.
    Outcome outcome;
    /// In a scoring game: the mover's total less the other's.
    std::optional<Score> score;

    static Worth ofScore(Score points) { return {winIf(points > 0), points}; }
    /// Empty for a draw.
    std::optional<Outcome> result() const {
        return score == 0 ? std::nullopt : std::optional(outcome);
    }
    bool operator==(const Worth&) const = default;
};

/// What a method finds out.
struct Verdict {
    Outcome outcome = Outcome::Loss;
    /// The winning moves, or in a scoring game the best ones.
    std::vector<Move> moves;
    bool moreMoves = false;
    /// The operations counted on the way to the outcome, in the method's own unit.
    Count work = 0;
    /// In a scoring game: what the mover and the other player collect along the first best line.
    std::optional<std::array<Score, 2>> totals;

    Worth worth() const {
        return totals ? Worth::ofScore((*totals)[0] - (*totals)[1]) : Worth{outcome};
    }

    /// Lists a winning move; false once the list is full.
    bool add(Move move);
};

/// Tries every move, so it suits positions that have few.
Verdict verdictByTrying(const Rules& rules, const Position& position,
                        const std::function<bool(const Position&)>& wins);

/// The same for a recursive search. Its work is the calls that settle the outcome, without those
/// that go on to list the winning moves.
template <typename Recursion>
Verdict verdictBySearch(const Rules& rules, const Position& position, const Recursion& search,
                        const std::function<bool(const Position&)>& wins) {
    Count calls = 0;
    Verdict verdict = verdictByTrying(rules, position, [&](const Position& each) {
        const bool win = wins(each);
        calls = calls == 0 ? search.calls() : calls;
        return win;
    });
    verdict.work = calls;
    return verdict;
}

/// Grundy values by heap size.
using GrundyValues = std::vector<std::uint16_t>;

template <typename Values>
Count xorOf(const std::vector<Count>& heaps, const Values& grundy) {
    Count total = 0;
    for (const Count heap : heaps) {
        total ^= grundy[heap];
    }
    return total;
}

/// A sum wins when the XOR of its values is not 0, by any move that makes it 0.
Verdict verdictByXor(const Rules& rules, const Position& position, const GrundyValues& grundy,
                     const Control& control);

} // namespace lastmove
