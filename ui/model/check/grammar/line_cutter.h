#pragma once

#include "ui/model/check/grammar/item.h"

namespace lastmove::check::reader {

/// A stretch of a line that is to be one cell.
struct Cut {
    int start = 0;
    int end = 0;
    /// As the cutter took it. The cell's text is classified afresh.
    Item::Kind kind = Item::Kind::Text;
};

/// Cuts a line into positions, answers and working. Prose stays whole, but for its columns.
/// `listsArePositions` tells "[2, 4] W" from a printed array such as "[0, 1, 0]".
std::vector<Cut> cutLine(QStringView line, const Lexicon& lexicon, bool listsArePositions);

} // namespace lastmove::check::reader
