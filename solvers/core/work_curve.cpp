#include "solvers/core/work_curve.h"

#include "solvers/steps/search_trace.h"

#include <algorithm>

namespace lastmove {
namespace {

/// Empty past the method's limit. A search with no memo is the exception: its limit is low because
/// it can take so long, but its calls can be counted without making them.
std::optional<Count> workOn(const Game& game, const Method& method, const Position& position,
                            const Control& control) {
    if (!game.refusal(position, &method)) {
        return method.solve(position, control).work;
    }
    const Walkthrough* own = game.walkthrough(method.id);
    const auto withMemo = std::ranges::find_if(game.walkthroughs, [](const Walkthrough& each) {
        return each.search && each.search->useMemo;
    });
    if (own == nullptr || !own->search || withMemo == game.walkthroughs.end() ||
        game.refusal(position, game.method(withMemo->method))) {
        return std::nullopt;
    }
    return steps::SearchTrace(game, *withMemo, position, control).totalCalls(false);
}

} // namespace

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
        const std::optional<Count> work =
            workOn(game, method, {std::vector<Count>(heaps, size)}, quiet);
        if (!work) {
            break;
        }
        most = std::max(most, *work);
        samples.push_back({size, most});
    }
    return samples;
}

} // namespace lastmove
