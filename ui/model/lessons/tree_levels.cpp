#include "ui/model/lessons/tree_levels.h"

#include "solvers/proof/proof_tree.h"

#include <algorithm>

namespace lastmove {

Count levelsOf(const Slide& slide, const Game& game, const Control& control) {
    // A class would not sit through more.
    constexpr Count mostLevels = 12;
    const Count most = slide.range > 0 ? std::min(slide.range, mostLevels) : mostLevels;
    constexpr std::size_t mostNodes = 60;
    for (Count levels = 0;; ++levels) {
        const ProofTree tree(game, slide.scene.position, {levels, slide.scene.why.chosen}, control);
        if (levels == most || tree.isComplete() ||
            (slide.range == 0 && tree.nodes().size() > mostNodes)) {
            return levels;
        }
    }
}

} // namespace lastmove
