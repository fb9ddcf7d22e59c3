#pragma once

#include "ui/model/check/grammar/parts.h"
#include "ui/model/check/proposals/titles.h"

namespace lastmove::check::reader {

// The forms of a game whose position is two numbers, or whose answers are signed. Those of heaps
// would sort the numbers, join them or drop a sign, so none of them is tried.

inline bool hasOwnForms(const Game& game) {
    return game.rules.width == 2 || game.rules.scores;
}

/// What these forms share.
struct PartSheet {
    explicit PartSheet(Mapping& target);

    std::size_t width() const { return mapping.game.rules.width; }
    std::optional<PartText> partAt(CellRef cell) const {
        return partIn(cells.sheet.view(cell), names);
    }
    /// Whether the cell is all of a position, and asks nothing.
    bool isPositionAt(CellRef cell) const;
    /// Whether it heads positions, with their numbers in the game's own order.
    bool headsPositions(CellRef cell) const;
    /// What a heading makes of the answers under it. Nothing unless it is known to head answers.
    std::optional<Ask> askUnder(QStringView heading) const;
    /// The user's choice of a role for the cell's column overrules `ask`.
    void addAnswer(CellRef cell, const Ask& ask, std::vector<Count> numbers);

    Mapping& mapping;
    const Cells& cells;
    QStringList names;
    Context context;
};

// Each looks at the rows from `row` on. Where they have its form, it maps them and returns the last
// one that it took.

/// One number across, and the other down.
std::optional<int> proposePartGrid(PartSheet& sheet, int row);
/// A row of positions with answers below it.
std::optional<int> proposePartsAcross(PartSheet& sheet, int row);
/// A row of headings, and a position on each row below it.
std::optional<int> proposePartTable(PartSheet& sheet, int row);
/// Positions, each followed by its answer, under no headings.
std::optional<int> proposePartRow(PartSheet& sheet, int row);

/// Tries each form on each row.
void proposeParts(Mapping& mapping);

} // namespace lastmove::check::reader
