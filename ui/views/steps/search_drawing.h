#pragma once

#include "solvers/steps/search_trace.h"
#include "ui/model/games/words.h"
#include "ui/views/trees/tree_layout.h"

namespace lastmove::steps {

inline constexpr Count mostCallsUnfolded = 300;

struct SearchDrawing {
    TreeDrawing tree;
    std::size_t current = 0;
    /// Whether some of the calls so far may be left out.
    bool isFolded = false;
};

/// The calls made so far. A search whose whole tree fits the room has the shape that it will end
/// with. Any other shows all its calls so far while they fit. Then the finished ones are folded,
/// and only as much of the end of the stack is kept as fits. With no room given, a search of up to
/// `mostCallsUnfolded` calls is whole.
SearchDrawing drawingOf(const std::shared_ptr<const SearchTrace>& search, Cursor cursor,
                        const std::shared_ptr<const Words>& words, std::optional<QSizeF> room = {});

} // namespace lastmove::steps
