// The bands of growing/formula.cpp, for any limit f that never shrinks. The other player can bring
// turns t and t + 1 to any total from f(t) + 1 to f(t + 1) + 1. So band m of turn t starts at the
// sum of f + 1 over turns t, t + 2, …, m of them, and ends where band m of turn t + 1 starts.
// A misère game is the usual one with a chip less, as nobody takes the last by choice.
// Time O(log chips), from one table of sums. Used up to 10⁶ chips.

#include "solvers/core/arithmetic.h"
#include "solvers/games/variants/solvers.h"
#include "solvers/games/variants/variant_rules.h"

namespace lastmove {
namespace {

class BandSolver final : public VariantSolver {
public:
    explicit BandSolver(const Variant& variant)
        : VariantSolver(rulesOf(variant)),
          spare_(variant.misere ? 1 : 0),
          sums_(Variant::lastTurn + 2 * Variant::largestHeap + 8) {
        for (Count turn = 1; turn + 2 < sums_.size(); ++turn) {
            sums_[turn + 2] = sums_[turn] + variant.limitOn(turn) + 1;
        }
    }

    Outcome outcome(const Position& position, const Control& /*control*/) const override {
        const Count chips = position.heaps[0];
        return winIf(chips < spare_ ||
                     chips > start(bandAt(chips, position.turn), position.turn + 1));
    }

private:
    Count start(Count band, Count turn) const {
        // The limit is constant from here on, and a line of illegal moves can go further.
        turn = std::min(turn, Variant::lastTurn + Variant::largestHeap);
        return spare_ + sums_[turn + 2 * band] - sums_[turn];
    }

    /// The last band that starts at or below the pile. Each pair of turns takes two chips or more.
    Count bandAt(Count chips, Count turn) const {
        return largestWhere(chips / 2, [&](Count band) { return start(band, turn) <= chips; });
    }

    void eachWinningMove(const Position& position, const Control& /*control*/,
                         const MoveVisit& visit) const override {
        const Count chips = position.heaps[0];
        if (chips == 0) {
            return;
        }
        const Count band = bandAt(chips, position.turn);
        const Count most = std::min(rules().heaps->moveCount(chips, position.turn),
                                    chips - start(band, position.turn + 1));
        Count take = chips - std::min(chips - 1, start(band, position.turn + 2));
        while (take <= most && visit(taking(take, chips))) {
            ++take;
        }
    }

    Count spare_;
    /// By turn: the sum of limit + 1 over the earlier turns of the same player.
    std::vector<Count> sums_;
};

} // namespace

std::shared_ptr<const Solver> bandSolver(const Variant& variant) {
    return std::make_shared<BandSolver>(variant);
}

} // namespace lastmove
