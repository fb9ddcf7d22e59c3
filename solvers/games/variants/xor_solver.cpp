// The Sprague–Grundy rule: a sum wins when the XOR of its heaps' values is not 0. Heaps go up to
// 10⁶, or to 10¹⁸ once a period is proved.

#include "solvers/core/arithmetic.h"
#include "solvers/games/variants/lone_heaps.h"
#include "solvers/games/variants/solvers.h"
#include "solvers/games/variants/variant_rules.h"

namespace lastmove {
namespace {

class XorSolver final : public VariantSolver {
public:
    XorSolver(const Variant& variant, std::shared_ptr<const HeapValues> values, Count largestValued)
        : VariantSolver(rulesOf(variant)),
          code_(variant.code),
          sieves_(variant.numbers && !variant.isList),
          largestValued_(largestValued),
          values_(std::move(values)),
          loneHeaps_(variant) {}

    Outcome outcome(const Position& position, const Control& control) const override {
        const Count largest = largestHeap(position);
        if (usesSieve(position)) {
            return winIf(loneHeaps_.wins(largest, control));
        }
        return winIf(xorOf(position.heaps, values_->upTo(largest, control)) != 0);
    }

    Measures measure(const Position& position, const Control& control) const override {
        const Count largest = largestHeap(position);
        if (usesSieve(position) && largest > std::min(largestValued_, powerOfTen(5))) {
            return {};
        }
        return {.grundy = xorOf(position.heaps, values_->upTo(largest, control))};
    }

private:
    // One heap needs only wins and losses, which an endless set of amounts gives far sooner.
    bool usesSieve(const Position& position) const { return sieves_ && !isSum(position); }

    void eachWinningMove(const Position& position, const Control& control,
                         const MoveVisit& visit) const override {
        if (usesSieve(position)) {
            VariantSolver::eachWinningMove(position, control, visit);
            return;
        }
        const HeapValues::View values = values_->upTo(largestHeap(position), control);
        const Count total = xorOf(position.heaps, values);
        for (std::size_t heap = 0; heap < position.heaps.size(); ++heap) {
            control.throwIfStopped();
            const Count size = position.heaps[heap];
            const auto onHeap = [&](Move move) {
                move.heap = heap;
                return visit(std::move(move));
            };
            const Count wanted = total ^ values[size];
            const bool goOn = code_.digits.empty() ? eachMoveTo(wanted, size, values, onHeap)
                                                   : eachOctalMoveTo(wanted, size, values, onHeap);
            if (!goOn) {
                return;
            }
        }
    }

    bool eachMoveTo(Count wanted, Count size, const HeapValues::View& values,
                    const MoveVisit& visit) const {
        for (Count index = 0, count = rules().heaps->moveCount(size, 1); index < count; ++index) {
            if (Move move = rules().heaps->moveAt(size, index);
                xorOf(move.leaves, values) == wanted && !visit(std::move(move))) {
                return false;
            }
        }
        return true;
    }

    // A heap of 10¹⁸ has too many splits to try, but if a whole period holds none, none follows.
    bool eachOctalMoveTo(Count wanted, Count size, const HeapValues::View& values,
                         const MoveVisit& visit) const {
        for (Count take = 0; take < code_.digits.size(); ++take) {
            const OctalTake ways(code_, size, take);
            const Count rest = size - take;
            Count hopeUntil =
                values.period ? values.period->preperiod + values.period->period : unlimited;
            for (Count piece = 1; piece <= std::min(ways.splits, hopeUntil); ++piece) {
                if ((values[piece] ^ values[rest - piece]) != wanted) {
                    continue;
                }
                hopeUntil = std::max(hopeUntil, piece + values.period.value_or(Period()).period);
                if (!visit({0, take, {piece, rest - piece}})) {
                    return false;
                }
            }
            if (ways.leavesOnePiece && values[rest] == wanted && !visit(taking(take, size))) {
                return false;
            }
        }
        return true;
    }

    OctalCode code_;
    bool sieves_;
    Count largestValued_;
    std::shared_ptr<const HeapValues> values_;
    LoneHeaps loneHeaps_;
};

} // namespace

std::shared_ptr<const Solver>
xorSolver(const Variant& variant, std::shared_ptr<const HeapValues> values, Count largestValued) {
    return std::make_shared<XorSolver>(variant, std::move(values), largestValued);
}

} // namespace lastmove
