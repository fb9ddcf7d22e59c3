#pragma once

#include "solvers/core/game.h"

#include <map>

namespace lastmove {

/// The index of each move on the way down from the root.
using TreePath = std::vector<Count>;

/// Which nodes of a tree are unfolded.
struct Unfolding {
    /// Nodes less deep than this are unfolded, unless `chosen` says otherwise. Left empty, it is as
    /// many levels as fit a screen.
    std::optional<Count> levels;
    /// How many children a node shows; 0 folds it.
    std::map<TreePath, Count> chosen;

    bool operator==(const Unfolding&) const = default;
};

/// The unfolded part of the proof of a verdict: one winning move at a win, and every move at a
/// loss. Only wins ask the solver anything, as every move from a loss leaves a win.
///
/// With a score, it proves what the player who is ahead can be sure of, or in a draw the mover: one
/// best move on their turns, and every move on the other's.
class ProofTree {
public:
    /// A node lists this many children at a time.
    static constexpr Count batch = 500;
    /// Past this many nodes `levels` unfolds no more, though `chosen` still does.
    static constexpr std::size_t mostByLevels = 500'000;

    struct Node {
        /// The root is its own parent.
        std::size_t parent = 0;
        Count depth = 0;
        /// Among its parent's children.
        Count index = 0;
        Move move;
        Worth worth;
        /// Whether one good move is enough here.
        bool chooses = false;
        Count children = 0;
        Count shown = 0;
    };

    ProofTree(const Game& game, Position root, const Unfolding& unfolding, const Control& control);

    /// Each node comes before its children, and they before its next sibling.
    const std::vector<Node>& nodes() const { return nodes_; }
    const Rules& rules() const { return rules_; }
    Position positionOf(std::size_t node) const;
    TreePath pathOf(std::size_t node) const;
    /// Whether nothing is left folded.
    bool isComplete() const;
    Count levels() const { return levels_; }
    bool reachedMost() const { return nodes_.size() >= mostByLevels; }

private:
    Rules rules_;
    Position root_;
    Count levels_;
    std::vector<Node> nodes_;
};

} // namespace lastmove
