// Bouton's rule: the XOR of the sizes decides. Misère play differs only once no heap is above 1.

#include "solvers/games/variants/solvers.h"
#include "solvers/games/variants/variant_rules.h"

#include <numeric>

namespace lastmove {
namespace {

Count nimSum(const Position& position) {
    return std::reduce(position.heaps.begin(), position.heaps.end(), Count{0}, std::bit_xor());
}

class NimSolver final : public VariantSolver {
public:
    using VariantSolver::VariantSolver;

    Outcome outcome(const Position& position, const Control& /*control*/) const override {
        return winIf((nimSum(position) != 0) != (rules().misere && largestHeap(position) <= 1));
    }

    Measures measure(const Position& position, const Control& /*control*/) const override {
        return {.grundy = rules().misere ? std::nullopt : std::optional(nimSum(position))};
    }

private:
    void eachWinningMove(const Position& position, const Control& /*control*/,
                         const MoveVisit& visit) const override {
        const Count total = nimSum(position);
        const auto large =
            std::ranges::count_if(position.heaps, [](Count heap) { return heap > 1; });
        for (std::size_t heap = 0; heap < position.heaps.size(); ++heap) {
            const Count size = position.heaps[heap];
            const bool othersAreSmall = large == (size > 1 ? 1 : 0);
            const Count left = total ^ size ^ (rules().misere && othersAreSmall ? 1U : 0U);
            Move move = taking(size - std::min(left, size), size);
            move.heap = heap;
            if (move.take > 0 && !visit(move)) {
                return;
            }
        }
    }
};

} // namespace

std::shared_ptr<const Solver> nimSolver(const Variant& variant) {
    return std::make_shared<NimSolver>(rulesOf(variant));
}

} // namespace lastmove
