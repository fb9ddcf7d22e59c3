#include "solvers/logs/methods.h"
#include "solvers/variants/plain_methods.h"
#include "solvers/variants/solvers.h"
#include "solvers/variants/variant.h"
#include "solvers/variants/variant_rules.h"

namespace lastmove {
namespace {

class MisereSolver final : public VariantSolver {
public:
    MisereSolver(const Variant& variant, const Search& search)
        : VariantSolver(rulesOf(variant)),
          splits_(variant.splitsHeaps()),
          outcomes_(Count{1} << 16, outcomeFiller(variant)),
          search_(rules(), search) {}

    Outcome outcome(const Position& position, const Control& control) const override {
        if (!splits_ && !isSum(position)) {
            return winIf((*outcomes_.upTo(largestHeap(position), control))[largestHeap(position)]);
        }
        constexpr std::size_t mostRemembered = 2'000'000;
        const std::scoped_lock lock(searching_);
        if (search_.remembered() > mostRemembered) {
            search_.forget();
        }
        return winIf(search_.wins(position, control));
    }

private:
    bool splits_;
    TableCache<std::vector<bool>> outcomes_;
    mutable std::mutex searching_;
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
        std::ranges::find_if_not(rules().moves(position, mostMovesListed + 1), visit);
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
