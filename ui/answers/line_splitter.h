#pragma once

#include "ui/answers/vocabulary.h"

namespace lastmove {

/// A cell of a free-form line, and the characters that it covers.
struct Piece {
    QString text;
    qsizetype start = 0;
    qsizetype end = 0;
};

struct SplitStyle {
    /// Whether "[0, 1, 0]" is a run of answers, and not one position.
    bool openLists = false;
    /// Whether "01011" is five answers.
    bool digitRuns = false;
};

/// Cuts a line at spaces, commas and semicolons, keeping together what belongs together:
/// "[2, 4]", "dp[5] =", "turn 2", "Ada wins" and "W (Ada wins)".
std::vector<Piece> splitLine(QStringView typed, const Vocabulary& vocabulary, SplitStyle style);

} // namespace lastmove
