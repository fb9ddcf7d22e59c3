#pragma once

#include "solvers/play/why_tree.h"
#include "ui/games/words.h"
#include "ui/trees/tree_layout.h"

namespace lastmove {

/// A "why" tree's nodes in the order of drawing, with a row after each list that is cut short.
struct WhyRows {
    struct Item {
        std::size_t node = 0;
        /// The row that offers more of the node's children.
        bool more = false;
    };

    explicit WhyRows(WhyTree whole);

    WhyTree tree;
    std::vector<Item> items;
    std::vector<std::size_t> parents;
};

/// With `hidden`, outcomes are left out.
TreeDrawing drawingOf(const std::shared_ptr<const WhyRows>& rows,
                      const std::shared_ptr<const Words>& words, bool hidden);

} // namespace lastmove
