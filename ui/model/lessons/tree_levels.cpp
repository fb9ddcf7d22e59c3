#include "ui/model/lessons/tree_levels.h"

#include "solvers/core/arithmetic.h"
#include "solvers/proof/proof_tree.h"
#include "ui/model/games/words.h"

#include <algorithm>

namespace lastmove {
namespace {

// The model has no fonts, so it reckons a tree's size from its labels. Lengths are in heights of
// the tree's own letters, which the back row can read down to 0.7 of the body text. A test holds
// these figures to the real layout.
constexpr double stageWidth = 37 / 0.7;
constexpr Count mostRowsOnStage = 14;

double widthInLetters(const QString& label) {
    double width = 0;
    for (const QChar character : label) {
        width += QStringView(u" ,[]").contains(character) ? 0.33 : 0.68;
    }
    return width;
}

bool fitsTheStage(const ProofTree& tree) {
    const std::vector<ProofTree::Node>& nodes = tree.nodes();
    const auto rows =
        static_cast<Count>(std::ranges::count(nodes, Count{0}, &ProofTree::Node::shown));
    Count lists = 1;
    if (rows > mostRowsOnStage) {
        // A tree that branches only at its last level can wrap that level, below one spare row.
        if (nodes.size() != rows + tree.levels()) {
            return false;
        }
        lists = (rows + mostRowsOnStage - 2) / (mostRowsOnStage - 1);
    }
    double position = 0;
    double mark = 1.5;
    double move = 1;
    Count depth = 0;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const ProofTree::Node& node = nodes[index];
        position = std::max(position, widthInLetters(heapsLabel(tree.positionOf(index))));
        depth = std::max(depth, node.depth);
        if (node.worth.score) {
            mark = std::max(mark, widthInLetters(markOf(node.worth)) + 0.7);
            // A gain is about as long as a score.
            move = std::max(move, mark);
        } else if (index > 0 && tree.rules().heaps) {
            move = std::max(move, 0.9 * widthInLetters(moveLabel(node.move)));
        }
    }
    const double box = position + mark + 1.3;
    const double edge = move + 1.7;
    // Such as "▸ 14 moves" after a leaf, or only "▸" where one move is enough.
    const bool hasLongNote = std::ranges::any_of(nodes, [](const ProofTree::Node& node) {
        return node.shown == 0 && (!node.chooses || node.children == 0);
    });
    const double note = hasLongNote ? 6 : 1.5;
    return real(depth) * (box + edge) + real(lists) * (box + note + edge) - edge <= stageWidth;
}

} // namespace

Count levelsOf(const Slide& slide, const Game& game, const Control& control) {
    // A class would not sit through more.
    constexpr Count mostLevels = 12;
    const Count most = slide.range > 0 ? std::min(slide.range, mostLevels) : mostLevels;
    for (Count levels = 0;; ++levels) {
        const ProofTree tree(game, slide.scene.position, {levels, slide.scene.why.chosen}, control);
        // Without its first level, a tree would give no reason at all.
        if (slide.range == 0 && levels > 1 && !fitsTheStage(tree)) {
            return levels - 1;
        }
        if (levels == most || tree.isComplete()) {
            return levels;
        }
    }
}

} // namespace lastmove
