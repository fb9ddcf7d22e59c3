#include "solvers/games/squares/solver.h"

#include "solvers/core/arithmetic.h"
#include "solvers/games/squares/fast_grundy.h"

#include <algorithm>

namespace lastmove::squares {
namespace {

// Past these, a figure that nobody asked for would hold up the answer.
constexpr Count largestMeasuredGrundy = powerOfTen(5);
constexpr Count largestMeasuredRemoteness = powerOfTen(6);

Move cutFrom(const Position& position, std::size_t spool, Count cut) {
    Move move = taking(cut, position.heaps[spool]);
    move.heap = spool;
    return move;
}

} // namespace

Rules rules() {
    return Rules(HeapRules{
        [](Count metres, Count /*turn*/) { return isqrt(metres); },
        [](Count metres, Count index) { return taking((index + 1) * (index + 1), metres); }});
}

CachedSolver::CachedSolver()
    : losses_(Count{1} << 17, [](LossList& list, Count last,
                                 const Control& control) { list.extend(last, control); }),
      grundy_(Count{1} << 12,
              [](GrundyValues& values, Count last, const Control& control) {
                  extendGrundyQuickly(values, last, control);
              }),
      remoteness_(Count{1} << 17, [](RemotenessValues& values, Count last, const Control& control) {
          values = remotenessUpTo(last, control);
      }) {}

// The exponents are measured.
std::shared_ptr<const LossList> CachedSolver::losses(Count metres, const Control& control) const {
    return losses_.inSteps(metres, 1.3, control);
}

std::shared_ptr<const GrundyValues> CachedSolver::grundy(Count metres,
                                                         const Control& control) const {
    return grundy_.inSteps(metres, 1.8, control);
}

Outcome CachedSolver::outcome(const Position& position, const Control& control) const {
    const Count metres = largestHeap(position);
    return winIf(isSum(position) ? xorOf(position.heaps, *grundy(metres, control)) != 0
                                 : losses(metres, control)->wins(metres));
}

Verdict CachedSolver::verdict(const Position& position, const Control& control) const {
    if (isSum(position)) {
        return verdictByXor(rules(), position, *grundy(largestHeap(position), control), control);
    }
    const auto list = losses(largestHeap(position), control);
    return verdictByTrying(rules(), position,
                           [&](const Position& each) { return list->wins(largestHeap(each)); });
}

Measures CachedSolver::measure(const Position& position, const Control& control) const {
    const Count metres = largestHeap(position);
    Measures measures;
    if (isSum(position) || metres <= largestMeasuredGrundy) {
        measures.grundy = xorOf(position.heaps, *grundy(metres, control));
    }
    if (isSum(position)) {
        const std::optional<SolvedSum> sum = solveSum(position.heaps, control);
        measures.remoteness = sum ? std::optional(sum->remoteness) : std::nullopt;
    } else if (metres <= largestMeasuredRemoteness) {
        measures.remoteness = (*remoteness_.upTo(metres, control))[metres];
    }
    return measures;
}

std::optional<Move> CachedSolver::bestMove(const Position& position, const Control& control) const {
    const auto longest = std::ranges::max_element(position.heaps);
    const auto spool = static_cast<std::size_t>(longest - position.heaps.begin());
    if (*longest == 0) {
        return std::nullopt;
    }
    if (!isSum(position)) {
        return cutFrom(position, spool, bestCut(*longest, control));
    }
    const Count root = isqrt(*longest);
    return winningMoveInSum(position, control).value_or(cutFrom(position, spool, root * root));
}

std::optional<Move> CachedSolver::perfectMove(const Position& position,
                                              const Control& control) const {
    const auto sum = isSum(position) ? solveSum(position.heaps, control) : std::nullopt;
    return sum ? sum->best : bestMove(position, control);
}

void CachedSolver::eachOutcome(Count first, Count last, Count /*turn*/, const Control& control,
                               const std::function<void(Count, Outcome)>& visit) const {
    const auto list = losses(last, control);
    const auto all = list->upTo(last);
    auto nextLoss = std::ranges::lower_bound(all, first);
    for (Count metres = first; metres <= last; ++metres) {
        control.tick(metres - first, last - first);
        const bool loses = nextLoss != all.end() && *nextLoss == metres;
        nextLoss += loses ? 1 : 0;
        visit(metres, winIf(!loses));
    }
}

void CachedSolver::eachLoss(Count first, Count last, Count /*turn*/, const Control& control,
                            const std::function<void(Count)>& visit) const {
    std::ranges::for_each(losses(last, control)->between(first, last), visit);
}

// The quickest win or the longest defence, where remoteness is known.
Count CachedSolver::bestCut(Count metres, const Control& control) const {
    Count k = isqrt(metres);
    if (metres <= largestMeasuredRemoteness) {
        const auto left = remoteness_.upTo(metres, control);
        while ((*left)[metres - k * k] + 1 != (*left)[metres]) {
            --k;
        }
    } else if (const auto list = losses(metres, control); list->wins(metres)) {
        while (list->wins(metres - k * k)) {
            --k;
        }
    }
    return k * k;
}

std::optional<Move> CachedSolver::winningMoveInSum(const Position& position,
                                                   const Control& control) const {
    const auto values = grundy(largestHeap(position), control);
    const Count total = xorOf(position.heaps, *values);
    for (std::size_t spool = 0; spool < position.heaps.size(); ++spool) {
        const Count metres = position.heaps[spool];
        const Count wanted = total ^ (*values)[metres];
        // By the mex rule, every value below a spool's own is one cut away.
        if (wanted < (*values)[metres]) {
            Count k = isqrt(metres);
            while ((*values)[metres - k * k] != wanted) {
                --k;
            }
            return cutFrom(position, spool, k * k);
        }
    }
    return std::nullopt;
}

} // namespace lastmove::squares
