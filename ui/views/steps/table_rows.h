// What each kind of row shows, and what room it asks for. table_layout.h places the rows, and knows
// nothing of their kinds.

#pragma once

#include "solvers/games/rules/rules_table.h"
#include "solvers/steps/table.h"

#include <QString>

namespace lastmove {
class Words;
}

namespace lastmove::steps {

/// Lengths are in pixels at the usual text size.
struct RowStyle {
    /// Whether a step in it shows the strip of values on the way to a mex.
    bool hasMexStrip = false;
    /// Whether each move is worked out on a card, as no one cell holds its value.
    bool hasCards = false;
    /// The most height for its arrows, where it is the only row.
    int tallestArcs = 200;
    /// In a grid, the share of each row's height that is a lane for arrows.
    double laneShare = 0.5;
    /// And the most height for a row with its lane.
    int tallestRow = 100;
};

/// Columns or rows that follow one another.
struct Span {
    Count first = 0;
    Count last = 0;

    Count size() const { return last - first + 1; }
};

/// Those that are drawn as cells. The running XOR of a sum is not.
Span columnsOf(const Table& table);
Span rowsOf(const Table& table);

RowStyle styleOf(const Row& row);

QString titleOf(const Row& row, const Words& words);

/// What a cell shows once it is filled.
QString valueText(const Table& table, Cell cell);

/// What is written under a cell: its size, or its run of sizes.
QString captionText(const Table& table, Cell cell);

/// Null unless the table is that of a game from rules.
const RulesTable* writtenTable(const Table& table);
/// Whether the step is past the Grundy values, and combines the parts of a sum.
bool isInSum(const Step& step);
/// The row whose texts set the width of this one's columns.
Count widestRowFor(const Table& table, Count row);

} // namespace lastmove::steps
