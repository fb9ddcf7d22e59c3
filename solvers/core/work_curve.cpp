#include "solvers/core/work_curve.h"

#include <algorithm>

namespace lastmove {

std::vector<WorkSample> workCurve(const Game& game, const Method& method, Count largest,
                                  const Control& control) {
    constexpr Count enough = 2'000'000;
    const Control quiet{control.stop};
    std::vector<WorkSample> samples;
    // A search can be lucky with one size, so every small one is tried.
    const auto next = [](Count size) { return size < 200 ? size + 1 : size + size / 8; };
    Count most = 0;
    for (Count size = 2; size <= largest && most <= enough;
         size = std::max(size + 1, std::min(largest, next(size)))) {
        const Position position{{size}};
        if (game.refusal(position, &method)) {
            break;
        }
        most = std::max(most, method.solve(position, quiet).work);
        samples.push_back({size, most});
    }
    return samples;
}

} // namespace lastmove
