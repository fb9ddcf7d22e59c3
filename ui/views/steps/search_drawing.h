#pragma once

#include "solvers/steps/search_trace.h"
#include "ui/model/games/words.h"
#include "ui/views/trees/tree_layout.h"

namespace lastmove::steps {

struct SearchDrawing {
    TreeDrawing tree;
    std::size_t current = 0;
};

/// The calls made so far. A short search has the shape that it will end with. In a long one the
/// finished ones are folded, and only the last few of the stack and of each call's children are
/// kept.
SearchDrawing drawingOf(const std::shared_ptr<const SearchTrace>& search, Cursor cursor,
                        const std::shared_ptr<const Words>& words);

} // namespace lastmove::steps
