#pragma once

#include "solvers/core/game.h"

namespace lastmove {

struct WorkSample {
    Count size = 0;
    Count work = 0;
};

/// The most operations that a method counts on `heaps` heaps of each size or less, over a sample of
/// sizes up to `largest`. It stops at the method's limit, or once a run has passed two million, or
/// 50,000 for several heaps. A search with no memo goes on to the limit of that with one.
std::vector<WorkSample> workCurve(const Game& game, const Method& method, std::size_t heaps,
                                  Count largest, const Control& control);

} // namespace lastmove
