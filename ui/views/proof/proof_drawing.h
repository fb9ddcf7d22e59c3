#pragma once

#include "solvers/proof/proof_tree.h"
#include "ui/model/games/words.h"
#include "ui/views/trees/tree_layout.h"

namespace lastmove {

/// A "why" tree's nodes in the order of drawing, with a row after each list that is cut short.
struct ProofRows {
    struct Item {
        std::size_t node = 0;
        /// The row that offers more of the node's children.
        bool more = false;
    };

    explicit ProofRows(ProofTree whole);

    ProofTree tree;
    std::vector<Item> items;
    std::vector<std::size_t> parents;
};

/// With `hidden`, outcomes are left out.
TreeDrawing drawingOf(const std::shared_ptr<const ProofRows>& rows,
                      const std::shared_ptr<const Words>& words, bool showsTurn, bool hidden);

} // namespace lastmove
