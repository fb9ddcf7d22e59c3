#include "solvers/core/work_curve.h"

#include <algorithm>

namespace lastmove {

std::vector<WorkSample> workCurve(const Game& game, const Method& method, Count largest,
                                  const Control& control) {
    constexpr Count enough = 2'000'000;
    const Control quiet{control.stop};
    std::vector<WorkSample> samples;
    for (Count size = 2; size <= largest;
         size = std::max(size + 1, std::min(largest, size + size / 4))) {
        const Position position{{size}};
        if (game.refusal(position, &method) || (!samples.empty() && samples.back().work > enough)) {
            break;
        }
        samples.push_back({size, method.solve(position, quiet).work});
    }
    return samples;
}

} // namespace lastmove
