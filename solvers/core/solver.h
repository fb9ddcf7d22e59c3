#pragma once

#include "solvers/core/verdict.h"

#include <optional>

namespace lastmove {

struct Measures {
    std::optional<Count> grundy;
    std::optional<Count> remoteness;
};

/// A game's fastest way to each answer. Positions must be within the game's limits.
class Solver {
public:
    virtual ~Solver() = default;

    virtual Outcome outcome(const Position& position, const Control& control) const = 0;
    /// The outcome, with the score in a game that has one.
    virtual Worth worth(const Position& position, const Control& control) const {
        return {outcome(position, control)};
    }
    virtual Verdict verdict(const Position& position, const Control& control) const = 0;
    /// This is separate from verdict(), because it can take much longer.
    virtual Measures measure(const Position& position, const Control& control) const = 0;
    /// A winning move where there is one, else any move; nothing when the game is over.
    virtual std::optional<Move> bestMove(const Position& position,
                                         const Control& control) const = 0;

    /// The quickest win or the longest defence wherever measure() knows the remoteness. It may
    /// take longer than bestMove(), which whole lists of replies are made from.
    virtual std::optional<Move> perfectMove(const Position& position,
                                            const Control& control) const {
        return bestMove(position, control);
    }

    /// Visits one heap of each size from `first` to `last`, in order.
    virtual void eachOutcome(Count first, Count last, Count turn, const Control& control,
                             const std::function<void(Count, Outcome)>& visit) const {
        for (Position position{{first}, turn}; position.heaps[0] <= last; ++position.heaps[0]) {
            control.tick(position.heaps[0] - first, last - first);
            visit(position.heaps[0], outcome(position, control));
        }
    }

    /// The same, but it visits only the heaps that lose. A game with few losses can override it.
    virtual void eachLoss(Count first, Count last, Count turn, const Control& control,
                          const std::function<void(Count)>& visit) const {
        eachOutcome(first, last, turn, control, [&](Count heap, Outcome outcome) {
            if (outcome == Outcome::Loss) {
                visit(heap);
            }
        });
    }
};

} // namespace lastmove
