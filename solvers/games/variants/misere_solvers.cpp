// Misère sums have no rule like XOR, so they are searched whole, within the limits that
// variant_game.cpp sets. The exception is a game of splits alone, whose length is fixed.

#include "solvers/games/logs/methods.h"
#include "solvers/games/variants/lone_heaps.h"
#include "solvers/games/variants/plain_methods.h"
#include "solvers/games/variants/solvers.h"
#include "solvers/games/variants/variant_rules.h"

namespace lastmove {
namespace {

class MisereSolver final : public VariantSolver {
public:
    MisereSolver(const Variant& variant, const Search& search)
        : VariantSolver(rulesOf(variant)),
          splits_(variant.splitsHeaps()),
          loneHeaps_(variant),
          search_(rules(), search) {}

    Outcome outcome(const Position& position, const Control& control) const override {
        if (!splits_ && !isSum(position)) {
            return winIf(loneHeaps_.wins(largestHeap(position), control));
        }
        constexpr std::size_t mostRemembered = 2'000'000;
        const std::unique_lock lock = control.lock(searching_);
        if (search_.remembered() > mostRemembered) {
            search_.forget();
        }
        return winIf(search_.wins(position, control));
    }

private:
    bool splits_;
    LoneHeaps loneHeaps_;
    mutable std::timed_mutex searching_;
    mutable PositionSearch search_;
};

class MisereParitySolver final : public VariantSolver {
public:
    using VariantSolver::VariantSolver;

    Outcome outcome(const Position& position, const Control& /*control*/) const override {
        return winIf(logs::chopsLeft(position.heaps) % 2 == 0);
    }

    Measures measure(const Position& position, const Control& /*control*/) const override {
        return {.remoteness = logs::chopsLeft(position.heaps)};
    }

private:
    void eachWinningMove(const Position& position, const Control& /*control*/,
                         const MoveVisit& visit) const override {
        for (const Move& move : rules().moves(position, mostMovesListed + 1)) {
            if (!visit(move)) {
                return;
            }
        }
    }
};

} // namespace

std::shared_ptr<const Solver> misereSolver(const Variant& variant, const Search& search) {
    return std::make_shared<MisereSolver>(variant, search);
}

std::shared_ptr<const Solver> misereParitySolver(const Variant& variant) {
    return std::make_shared<MisereParitySolver>(rulesOf(variant));
}

} // namespace lastmove
