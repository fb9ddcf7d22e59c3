#include "solvers/practice/descendants.h"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace lastmove {

Position withoutDeadHeaps(const Game& game, Position position) {
    std::erase_if(position.heaps, [&](Count heap) { return game.rules.movesIn({{heap}}) == 0; });
    return searchKey(std::move(position), game.limits.smallestHeap);
}

std::vector<Position> descendantsOf(const Game& game, const Position& position, std::size_t most) {
    std::vector<Position> found{withoutDeadHeaps(game, position)};
    for (std::size_t index = 0; index < found.size(); ++index) {
        const Position from = found[index];
        const bool tooMany = game.rules.anyMove(from, [&](const Move& move) {
            Position next = withoutDeadHeaps(game, after(from, move));
            if (std::ranges::count(found, next) == 0) {
                found.push_back(std::move(next));
            }
            return found.size() > most;
        });
        if (tooMany) {
            return {};
        }
    }
    // A move lowers the total, or else keeps it and makes more heaps.
    std::ranges::sort(found, {}, [](const Position& each) {
        return std::tuple(std::reduce(each.heaps.begin(), each.heaps.end()),
                          -std::ssize(each.heaps), each.heaps);
    });
    return found;
}

} // namespace lastmove
