#pragma once

#include "ui/model/check/class_marking.h"
#include "ui/model/check/report.h"

namespace lastmove::check {

/// What the reader made of each cell and column of a sheet. Make it off the window's thread.
struct SheetRoles {
    /// The sheet that was read, which the one on show may be a keystroke ahead of.
    Sheet sheet;
    /// By Sheet::indexOf().
    std::vector<CellRole> cells;
    /// The cells that take answers, sorted.
    std::vector<CellRef> answerCells;
    /// Nothing for a column with no one role. There are none at all where a cell's role does not
    /// depend on its column, as in a grid.
    std::vector<std::optional<ColumnRole>> columns;
    bool isPlay = false;

    CellRole at(CellRef cell) const;
    std::optional<ColumnRole> ofColumn(int column) const;
};

// Both take the lists of cells out of the result, as those can be very long.
SheetRoles takeRoles(Checked& checked, const Sheet& sheet, const ReadingOptions& options);
SheetRoles takeRoles(MarkedClass& marked, const Sheet& sheet);

bool isAboutColumn(const ReadingQuestion& question);

/// The role that the user gave a column, if they did.
std::optional<ColumnRole> chosenRole(const ReadingOptions& options, int column);
/// Without a role, the column goes back to being as it was read.
ReadingOptions withRole(ReadingOptions options, const Sheet& sheet, int column,
                        const std::optional<ColumnRole>& role);

} // namespace lastmove::check
