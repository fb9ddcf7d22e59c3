#include "solvers/core/work_curve.h"

#include <algorithm>

namespace lastmove {

std::vector<WorkSample> workCurve(const Game& game, const Method& method, std::size_t heaps,
                                  Count largest, const Control& control) {
    // A step of a search over several heaps takes far longer.
    const Count enough = heaps == 1 ? 2'000'000 : 50'000;
    const Control quiet{control.stop};
    std::vector<WorkSample> samples;
    // A search can be lucky with one size, so every small one is tried. Equal heaps leave nothing
    // to luck.
    const auto next = [heaps](Count size) {
        return heaps == 1 && size < 200 ? size + 1 : size + size / 8;
    };
    Count most = 0;
    for (Count size = 2; size <= largest && most <= enough;
         size = std::max(size + 1, std::min(largest, next(size)))) {
        const Position position{std::vector<Count>(heaps, size)};
        if (game.refusal(position, &method)) {
            break;
        }
        most = std::max(most, method.solve(position, quiet).work);
        samples.push_back({size, most});
    }
    return samples;
}

} // namespace lastmove
