#include "solvers/games/variants/plain_methods.h"

#include <algorithm>
#include <utility>

namespace lastmove {
namespace {

/// Whether a heap wins, given the outcomes of what its moves leave.
bool winsByTrying(const Rules& rules, Count heap, Count turn, const std::vector<bool>& next,
                  Count& lookUps) {
    const Count count = rules.heaps->moveCount(heap, turn);
    for (Count index = 0; index < count; ++index) {
        ++lookUps;
        if (!next[heap - rules.heaps->moveAt(heap, index).take]) {
            return true;
        }
    }
    return count == 0 && rules.misere;
}

} // namespace

HeapOutcomes outcomesByTrying(const Rules& rules, Count last, const Control& control) {
    HeapOutcomes table{std::vector<bool>(last + 1)};
    for (Count heap = 0; heap <= last; ++heap) {
        control.tick(heap, last);
        table.win[heap] = winsByTrying(rules, heap, 1, table.win, table.lookUps);
    }
    return table;
}

Verdict solveByTable(const Rules& rules, const Position& position, const Control& control) {
    const HeapOutcomes table = outcomesByTrying(rules, largestHeap(position), control);
    Verdict verdict = verdictByTrying(
        rules, position, [&](const Position& each) { return table.win[largestHeap(each)]; });
    verdict.work = table.lookUps;
    return verdict;
}

Verdict solveByTurnTable(const Rules& rules, const Position& position, const Control& control) {
    const Count chips = position.heaps[0];
    std::vector<bool> win;
    std::vector<bool> nextWin;
    Count lookUps = 0;
    for (Count most = 0; most <= chips; ++most) {
        control.report(static_cast<double>(most) / static_cast<double>(chips + 1));
        nextWin = std::exchange(win, std::vector<bool>(most + 1));
        for (Count pile = 0; pile <= most; ++pile) {
            win[pile] = winsByTrying(rules, pile, position.turn + chips - most, nextWin, lookUps);
        }
    }
    Verdict verdict = verdictByTrying(rules, position, [&](const Position& each) -> bool {
        return (each.turn == position.turn ? win : nextWin)[each.heaps[0]];
    });
    verdict.work = lookUps;
    return verdict;
}

Verdict solveByMex(const Rules& rules, const Position& position, const Control& control) {
    const Count last = largestHeap(position);
    GrundyValues grundy(last + 1);
    std::vector<Count> seenAt(Count{1} << 16, unlimited);
    Count lookUps = 0;
    for (Count heap = 0; heap <= last; ++heap) {
        control.report(static_cast<double>(heap) / static_cast<double>(last + 1));
        for (Count index = 0, count = rules.heaps->moveCount(heap, 1); index < count; ++index) {
            const Move move = rules.heaps->moveAt(heap, index);
            seenAt[xorOf(move.leaves, grundy)] = heap;
            lookUps += std::max<Count>(move.leaves.size(), 1);
        }
        while (seenAt[grundy[heap]] == heap) {
            ++grundy[heap];
        }
    }
    Verdict verdict = verdictByXor(rules, position, grundy, control);
    verdict.work = lookUps;
    return verdict;
}

bool PositionSearch::wins(const Position& position, const Control& control) {
    ++calls_;
    control.throwIfStopped();
    Position key = search_.keyOf(position);
    if (const auto known = memo_.find(key); known != memo_.end()) {
        return known->second;
    }
    bool win = rules_.misere && rules_.movesIn(key) == 0;
    for (std::size_t heap = 0; heap < key.heaps.size() && !win; ++heap) {
        for (Count index = rules_.heaps->moveCount(key.heaps[heap], key.turn); index > 0 && !win;) {
            win = !wins(after(key, rules_.heaps->moveOn(key, heap, --index)), control);
        }
    }
    if (search_.useMemo) {
        memo_.emplace(std::move(key), win);
    }
    return win;
}

} // namespace lastmove
