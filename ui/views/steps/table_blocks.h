// A table broken into blocks that each fit across a page.
#pragma once

#include "ui/views/steps/table_layout.h"

#include <vector>

namespace lastmove::steps {

struct TableBlocks {
    struct Block {
        /// Its top left corner is at (0, 0).
        TableLayout layout;
        double height = 0;
    };

    std::vector<Block> blocks;
    /// Empty unless the table would take too many pages. Then it says which part the blocks hold.
    QString partShown;
};

/// A single row wraps like text. A table of many rows is cut into bands of columns, and those into
/// blocks, each with its own captions.
TableBlocks breakIntoBlocks(const Step& step, const Words& words, double width);

} // namespace lastmove::steps
