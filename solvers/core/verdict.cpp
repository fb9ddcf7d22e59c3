#include "solvers/core/verdict.h"

#include "solvers/core/limits.h"

namespace lastmove {

bool Verdict::add(Move move) {
    moreMoves = moves.size() == mostMovesListed;
    if (!moreMoves) {
        moves.push_back(std::move(move));
    }
    return !moreMoves;
}

Verdict verdictByTrying(const Rules& rules, const Position& position,
                        const std::function<bool(const Position&)>& wins) {
    Verdict verdict{winIf(wins(position))};
    if (verdict.outcome == Outcome::Win) {
        for (const Move& move : rules.moves(position, unlimited)) {
            if (!wins(after(position, move)) && !verdict.add(move)) {
                break;
            }
        }
    }
    return verdict;
}

Verdict verdictByXor(const Rules& rules, const Position& position, const GrundyValues& grundy,
                     const Control& control) {
    const Count total = xorOf(position.heaps, grundy);
    Verdict verdict{winIf(total != 0)};
    for (std::size_t heap = 0; total != 0 && heap < position.heaps.size(); ++heap) {
        control.throwIfStopped();
        const Count size = position.heaps[heap];
        const Count wanted = total ^ grundy[size];
        const Count moveCount = rules.heaps->moveCount(size, position.turn);
        for (Count index = 0; index < moveCount; ++index) {
            Move move = rules.heaps->moveOn(position, heap, index);
            if (xorOf(move.leaves, grundy) == wanted && !verdict.add(std::move(move))) {
                return verdict;
            }
        }
    }
    return verdict;
}

} // namespace lastmove
