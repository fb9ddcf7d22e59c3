#pragma once

#include "solvers/core/game.h"
#include "solvers/games/variants/heap_values.h"

namespace lastmove {

/// A solver that finds its best move through its verdict.
class VariantSolver : public Solver {
public:
    explicit VariantSolver(Rules rules) : rules_(std::move(rules)) {}

    Verdict verdict(const Position& position, const Control& control) const override;
    Measures measure(const Position& /*position*/, const Control& /*control*/) const override {
        return {};
    }
    std::optional<Move> bestMove(const Position& position, const Control& control) const override;

protected:
    /// Returns false to stop.
    using MoveVisit = std::function<bool(Move)>;

    /// For a won position, in order. Unless overridden, it tries every move.
    virtual void eachWinningMove(const Position& position, const Control& control,
                                 const MoveVisit& visit) const;
    const Rules& rules() const { return rules_; }

private:
    Rules rules_;
};

/// Heaps that add by XOR. Grundy values are left out above `largestValued`.
std::shared_ptr<const Solver>
xorSolver(const Variant& variant, std::shared_ptr<const HeapValues> values, Count largestValued);
/// One heap by a table where no move splits it, and all else by a search.
std::shared_ptr<const Solver> misereSolver(const Variant& variant, const Search& search);
std::shared_ptr<const Solver> nimSolver(const Variant& variant);
/// The misère form of a game in which every move only splits a heap.
std::shared_ptr<const Solver> misereParitySolver(const Variant& variant);
std::shared_ptr<const Solver> bandSolver(const Variant& variant);

} // namespace lastmove
