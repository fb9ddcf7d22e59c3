#include "solvers/core/arithmetic.h"
#include "solvers/core/rules.h"
#include "solvers/games/growing/game.h"

#include <algorithm>

namespace lastmove::growing {
namespace {

bool limitOffByOne(Count chips, Count turn, const Truth& truth) {
    return truth({{chips}, turn + 1});
}

// With limits 1, 1, 2, 2, … the losses lie in bands too. Pair j of turns can be brought to
// limit + j + 1 chips, and to one more if the second limit of the pair is the larger.
bool ownTurns(Count chips, Count turn, const Truth& /*truth*/) {
    const Count limit = (turn + 1) / 2;
    const auto start = [&](Count pairs) { return pairs * limit + pairs * (pairs + 1) / 2; };
    // No more than this many fit 10¹⁸ chips, and the bound keeps start() from overflowing.
    const Count most = std::min<Count>(chips / limit, 2'000'000'000);
    const Count pairs = largestWhere(most, [&](Count each) { return start(each) <= chips; });
    return chips - start(pairs) > (turn % 2 == 0 ? pairs : 0);
}

// Taking 1 first, the search meets c chips on turn N − c + 1, and the memo keeps that answer. So
// the next loss is the first pile further than that from the last.
std::optional<bool> turnForgotten(Count chips, Count turn, const Truth& /*truth*/) {
    if (turn != 1) {
        return std::nullopt;
    }
    Count loss = 0;
    while (loss < chips) {
        loss = (loss + chips + 1) / 2 + 1;
    }
    return loss != chips;
}

bool fixedPlayer(Count chips, Count turn, const Truth& truth) {
    return truth({{chips}, turn}) == (moverOn(turn) == 0);
}

} // namespace

std::vector<Mistake> mistakes() {
    return {swapped(),
            wrongBaseCase(),
            oddWins(),
            oneHeapMistake("limit-off-by-one", limitOffByOne),
            oneHeapMistake("own-turns", ownTurns),
            oneHeapMistake("turn-forgotten", turnForgotten),
            oneHeapMistake("fixed-player", fixedPlayer)};
}

} // namespace lastmove::growing
