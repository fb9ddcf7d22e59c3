#include "solvers/core/arithmetic.h"
#include "solvers/games/squares/game.h"

namespace lastmove::squares {
namespace {

// Some game from n has an odd number of cuts: all ones for odd n, and a 4 first for even n ≥ 4.
bool helpfulOpponent(Count n, Count /*turn*/, const Truth& /*truth*/) {
    return n != 0 && n != 2;
}

bool onlySquares(Count n, Count /*turn*/, const Truth& /*truth*/) {
    return n > 0 && isqrt(n) * isqrt(n) == n;
}

bool greedy(Count n, Count /*turn*/, const Truth& /*truth*/) {
    bool wins = false;
    for (; n > 0; n -= isqrt(n) * isqrt(n)) {
        wins = !wins;
    }
    return wins;
}

// The last metre can never be cut, so this is the true game on the rest.
bool strictBound(Count n, Count /*turn*/, const Truth& truth) {
    return n > 0 && truth({{n - 1}});
}

// "All moves" for "some move" gives the opposite of the table with the wrong base case.
bool allMoves(Count n, Count /*turn*/, const Truth& truth) {
    return n > 0 && !truth({{n - 1}});
}

bool modFive(Count n, Count /*turn*/, const Truth& /*truth*/) {
    return n % 5 != 0 && n % 5 != 2;
}

} // namespace

std::vector<Mistake> mistakes() {
    return {swapped(),
            wrongBaseCase(),
            oneHeapMistake("helpful-opponent", helpfulOpponent),
            oneHeapMistake("only-squares", onlySquares),
            oneHeapMistake("greedy", greedy),
            oneHeapMistake("strict-bound", strictBound),
            oneHeapMistake("all-moves", allMoves),
            oddWins(),
            oneHeapMistake("mod-5", modFive)};
}

} // namespace lastmove::squares
