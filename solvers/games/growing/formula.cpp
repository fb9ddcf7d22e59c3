// Whatever is taken on turn t, the other player can bring the pair of turns to t + 1 or t + 2
// chips, and so over m pairs to any total in band m. Those totals lose; all others win.
// Time O(1). Exact up to 10¹⁸ chips and turns.

#include "solvers/games/growing/formula.h"

#include <algorithm>
#include <cmath>

namespace lastmove::growing {
namespace {

// m(t + m) ≤ c, asked by division so that no product can overflow.
bool startsBy(Count band, Count chips, Count turn) {
    return band <= chips / (turn + band);
}

} // namespace

Standing standingOf(Count chips, Count turn) {
    // The root of m² + tm = c, in the form that does not cancel. Rounding can leave it one off,
    // so whole numbers have the last word.
    const auto c = static_cast<double>(chips);
    const auto t = static_cast<double>(turn);
    auto band = static_cast<Count>(2 * c / (t + std::sqrt(t * t + 4 * c)));
    while (!startsBy(band, chips, turn)) {
        --band;
    }
    while (startsBy(band + 1, chips, turn)) {
        ++band;
    }
    return {band, chips - std::min(chips, bandEnd(band, turn))};
}

// Band m of the next turn starts where this turn's ends, and is m + 1 piles wide.
Takes winningTakes(Count chips, Count turn) {
    const auto [band, excess] = standingOf(chips, turn);
    return {excess > band ? excess - band : 1, std::min(turn, excess)};
}

} // namespace lastmove::growing
