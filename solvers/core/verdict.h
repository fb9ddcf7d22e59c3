#pragma once

#include "solvers/core/control.h"
#include "solvers/core/rules.h"

namespace lastmove {

inline constexpr std::size_t mostMovesListed = 1000;

/// What a method finds out.
struct Verdict {
    Outcome outcome = Outcome::Loss;
    std::vector<Move> moves;
    bool moreMoves = false;
    /// The operations counted on the way to the outcome, in the method's own unit.
    Count work = 0;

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
