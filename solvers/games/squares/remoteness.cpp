#include "solvers/games/squares/remoteness.h"

#include "solvers/core/rules.h"

#include <algorithm>
#include <limits>

namespace lastmove::squares {
namespace {

constexpr std::uint16_t unknown = std::numeric_limits<std::uint16_t>::max();
constexpr Count mostCombinations = 250'000;

std::uint16_t oneMore(std::uint16_t moves) {
    return static_cast<std::uint16_t>(moves + 1);
}

std::optional<Move> moveKeepingTo(const RemotenessValues& left, const std::vector<Count>& spools) {
    Count place = 1;
    for (std::size_t spool = 0; spool < spools.size(); place *= spools[spool++] + 1) {
        for (Count k = 1; k * k <= spools[spool]; ++k) {
            if (oneMore(left[left.size() - 1 - k * k * place]) == left.back()) {
                Move move = taking(k * k, spools[spool]);
                move.heap = spool;
                return move;
            }
        }
    }
    return std::nullopt;
}

} // namespace

// As in the sieve, only losses do any work: each looks back for its longest defence, and then
// offers itself to the wins above it.
RemotenessValues remotenessUpTo(Count metres, const Control& control) {
    RemotenessValues left(metres + 1, unknown);
    for (Count n = 0; n <= metres; ++n) {
        control.tick(n, metres);
        if (left[n] != unknown) {
            continue;
        }
        left[n] = 0;
        for (Count k = 1; k * k <= n; ++k) {
            left[n] = std::max(left[n], oneMore(left[n - k * k]));
        }
        for (Count k = 1; n + k * k <= metres; ++k) {
            left[n + k * k] = std::min(left[n + k * k], oneMore(left[n]));
        }
    }
    return left;
}

// A combination is numbered with one digit for each spool, so that every cut lowers the number.
std::optional<SolvedSum> solveSum(const std::vector<Count>& spools, const Control& control) {
    std::vector<Count> bases;
    Count combinations = 1;
    for (const Count spool : spools) {
        if (spool > 0) {
            bases.push_back(spool + 1);
            combinations *= spool + 1;
        }
        if (combinations > mostCombinations) {
            return std::nullopt;
        }
    }
    RemotenessValues left(combinations, 0);
    for (Count number = 1; number < combinations; ++number) {
        control.tick(number, combinations);
        std::uint16_t quickestWin = unknown;
        std::uint16_t longestDefence = 0;
        Count place = 1;
        for (const Count base : bases) {
            const Count metres = number / place % base;
            for (Count k = 1; k * k <= metres; ++k) {
                const std::uint16_t moves = oneMore(left[number - k * k * place]);
                quickestWin = moves % 2 == 1 ? std::min(quickestWin, moves) : quickestWin;
                longestDefence = std::max(longestDefence, moves);
            }
            place *= base;
        }
        left[number] = quickestWin != unknown ? quickestWin : longestDefence;
    }
    return SolvedSum{left.back(), moveKeepingTo(left, spools)};
}

} // namespace lastmove::squares
