#pragma once

#include "ui/answers/layout.h"

namespace lastmove {

/// What the top of a sheet of positions and answers says about the rows below.
struct PairsPlan {
    qsizetype firstData = 0;
    /// −1 where the data starts at the top.
    qsizetype header = -1;
    /// Whether the answers are words, and not numbers.
    bool inWords = false;
    /// Whether every row starts with a word: "Case 3: W".
    bool labelledRows = false;
    bool grundyNamed = false;
    /// From right to left.
    std::vector<qsizetype> positionColumns;
    std::optional<qsizetype> turnColumn;
    std::optional<qsizetype> answerColumn;
};

/// Throws AnswerError.
PairsPlan planPairs(const Cells& cells);

/// Its turn may come first.
bool startsWithPosition(const Cells& cells, qsizetype row);

} // namespace lastmove
