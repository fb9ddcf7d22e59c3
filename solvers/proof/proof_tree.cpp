#include "solvers/proof/proof_tree.h"

#include <algorithm>

namespace lastmove {
namespace {

struct Frame {
    std::size_t node = 0;
    Position position;
    std::vector<Move> moves;
    std::size_t next = 0;
};

bool fitsAScreen(const ProofTree& tree) {
    constexpr std::size_t mostRows = 18;
    // A column is about three heaps wide for its move and its letter, and one more for each heap.
    constexpr std::size_t heapsAcross = 42;
    std::size_t rows = 0;
    std::size_t mostHeaps = 1;
    for (std::size_t node = 0; node < tree.nodes().size() && rows <= mostRows; ++node) {
        if (tree.nodes()[node].shown == 0) {
            ++rows;
            mostHeaps = std::max(mostHeaps, tree.positionOf(node).heaps.size());
        }
    }
    return rows <= mostRows && (tree.levels() + 1) * (3 + mostHeaps) <= heapsAcross;
}

Count levelsThatFit(const Game& game, const Position& root, const Control& control) {
    // One level at a time, as three levels of a large position would be thousands of nodes.
    constexpr Count fewest = 2;
    for (Count levels = fewest;; ++levels) {
        const ProofTree tree(game, root, {levels}, control);
        if (!fitsAScreen(tree)) {
            return std::max(levels - 1, fewest);
        }
        if (tree.isComplete()) {
            return levels;
        }
    }
}

} // namespace

ProofTree::ProofTree(const Game& game, Position root, const Unfolding& unfolding,
                     const Control& control)
    : rules_(game.rules),
      root_(std::move(root)),
      levels_(unfolding.levels ? *unfolding.levels : levelsThatFit(game, root_, control)) {
    std::vector<Frame> stack;
    TreePath path;
    const auto add = [&](Node node, Position position) {
        control.throwIfStopped();
        const Count moves = game.rules.movesIn(position);
        node.children = node.chooses ? std::min<Count>(moves, 1) : moves;
        const auto chosen = unfolding.chosen.find(path);
        const Count usual = node.depth < levels_ && !reachedMost() ? batch : 0;
        node.shown =
            std::min(node.children, chosen == unfolding.chosen.end() ? usual : chosen->second);
        std::vector<Move> shown =
            node.chooses && node.shown > 0
                ? std::vector{game.solver->bestMove(position, control).value()}
                : game.rules.moves(position, node.shown);
        stack.push_back({nodes_.size(), std::move(position), std::move(shown)});
        nodes_.push_back(std::move(node));
    };
    const Worth whole = game.solver->worth(root_, control);
    add({.worth = whole, .chooses = whole.result() != Outcome::Loss}, root_);
    while (!stack.empty()) {
        Frame& frame = stack.back();
        if (frame.next == frame.moves.size()) {
            stack.pop_back();
            continue;
        }
        const Count index = frame.next++;
        path.resize(stack.size() - 1);
        path.push_back(index);
        const bool chooses = !nodes_[frame.node].chooses;
        Position next = rules_.after(frame.position, frame.moves[index]);
        const Worth worth =
            rules_.scores ? game.solver->worth(next, control) : Worth{winIf(chooses)};
        add({frame.node, stack.size(), index, frame.moves[index], worth, chooses}, std::move(next));
    }
}

Position ProofTree::positionOf(std::size_t node) const {
    std::vector<std::size_t> line;
    for (; node != 0; node = nodes_[node].parent) {
        line.push_back(node);
    }
    Position position = root_;
    for (; !line.empty(); line.pop_back()) {
        position = rules_.after(std::move(position), nodes_[line.back()].move);
    }
    return position;
}

TreePath ProofTree::pathOf(std::size_t node) const {
    TreePath path(nodes_[node].depth);
    for (; node != 0; node = nodes_[node].parent) {
        path[nodes_[node].depth - 1] = nodes_[node].index;
    }
    return path;
}

bool ProofTree::isComplete() const {
    return std::ranges::all_of(nodes_,
                               [](const Node& node) { return node.shown == node.children; });
}

} // namespace lastmove
