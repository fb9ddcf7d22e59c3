#pragma once

#include "ui/model/check/proposals/titles.h"
#include "ui/model/check/unreadable.h"

namespace lastmove::check::reader {

/// What one column of a class's sheet holds.
struct ClassColumn {
    /// None for answers to a position that nothing names.
    CellRole role = CellRole::NotMarked;
    Heading heading;
    Ask ask;
    /// For answers: what the heading asks about. Without it, each row names its own.
    std::optional<Written> position;
    /// For answers: the columns in which each row names its question and its turn.
    std::optional<int> questionColumn;
    std::optional<int> turnColumn;
    /// Its heading is the name of the student whose answers it holds.
    bool isStudent = false;
    /// Each cell lists the losses, or the wins, in the range that the heading gives.
    bool isList = false;
};

/// Gives each column a role. It asks where a heading is not understood, and notes those that cannot
/// be marked in this game.
std::vector<ClassColumn> classColumnsUnder(Mapping& mapping, int row, UnreadableCells& unreadable);

} // namespace lastmove::check::reader
