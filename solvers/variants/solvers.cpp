#include "solvers/variants/solvers.h"

#include "solvers/variants/plain_methods.h"
#include "solvers/variants/variant.h"
#include "solvers/variants/variant_rules.h"

namespace lastmove {
namespace {

// As for squares: each loss marks the heaps one move above it.
std::vector<bool> sieved(const Variant& variant, Count last, const Control& control) {
    const std::vector<Count>& amounts = *variant.numbers;
    std::vector<bool> win(last + 1);
    for (Count heap = 0; heap <= last; ++heap) {
        control.tick(heap, last);
        win[heap] = win[heap] || (variant.misere && heap < amounts.front());
        for (auto amount = amounts.begin();
             !win[heap] && amount != amounts.end() && heap + *amount <= last; ++amount) {
            win[heap + *amount] = true;
        }
    }
    return win;
}

} // namespace

TableCache<std::vector<bool>>::Extend outcomeFiller(const Variant& variant) {
    return [variant](std::vector<bool>& win, Count last, const Control& control) {
        win = variant.numbers ? sieved(variant, last, control)
                              : outcomesByTrying(rulesOf(variant), last, control).win;
    };
}

void VariantSolver::eachWinningMove(const Position& position, const Control& control,
                                    const MoveVisit& visit) const {
    for (std::size_t heap = 0; heap < position.heaps.size(); ++heap) {
        const Count count = rules_.moveCount(position.heaps[heap], position.turn);
        for (Count index = 0; index < count; ++index) {
            control.throwIfStopped();
            Move move = rules_.moveAt(position.heaps[heap], index);
            move.heap = heap;
            if (outcome(after(position, move), control) == Outcome::Loss &&
                !visit(std::move(move))) {
                return;
            }
        }
    }
}

Verdict VariantSolver::verdict(const Position& position, const Control& control) const {
    Verdict result{outcome(position, control)};
    if (result.outcome == Outcome::Win) {
        eachWinningMove(position, control, [&](Move move) { return result.add(std::move(move)); });
    }
    return result;
}

std::optional<Move> VariantSolver::bestMove(const Position& position,
                                            const Control& control) const {
    std::vector<Move> found = rules_.moves(position, 1);
    if (!found.empty() && outcome(position, control) == Outcome::Win) {
        eachWinningMove(position, control, [&](Move move) {
            found.front() = std::move(move);
            return false;
        });
    }
    return found.empty() ? std::nullopt : std::optional(found.front());
}

} // namespace lastmove
