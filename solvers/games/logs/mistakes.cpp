#include "solvers/games/logs/game.h"

#include <algorithm>
#include <numeric>

namespace lastmove::logs {
namespace {

bool countLongLogs(const Position& position, const Truth& /*truth*/) {
    return std::ranges::count_if(position.heaps, [](Count length) { return length > 1; }) % 2 == 1;
}

bool xorLengths(const Position& position, const Truth& /*truth*/) {
    return std::reduce(position.heaps.begin(), position.heaps.end(), Count{0}, std::bit_xor()) != 0;
}

bool totalLength(const Position& position, const Truth& /*truth*/) {
    return std::reduce(position.heaps.begin(), position.heaps.end()) % 2 == 1;
}

} // namespace

std::vector<Mistake> mistakes() {
    return {swapped(),
            {"count-long-logs", countLongLogs},
            {"xor-lengths", xorLengths},
            {"total-length", totalLength}};
}

} // namespace lastmove::logs
