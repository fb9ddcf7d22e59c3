#include "ui/views/steps/table_rows.h"

#include "ui/model/games/words.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove::steps {

Span columnsOf(const Table& table) {
    if (table.isPlane()) {
        return {writtenTable(table)->firstCorner().column,
                writtenTable(table)->lastCorner().column};
    }
    return {table.row(0).firstColumn, table.row(0).lastColumn};
}

Span rowsOf(const Table& table) {
    if (table.isPlane()) {
        return {writtenTable(table)->firstCorner().row, writtenTable(table)->lastCorner().row};
    }
    return {0, table.isGrid() ? table.rowCount() - 1 : 0};
}

RowStyle styleOf(const Row& row) {
    switch (row.kind) {
    case RowKind::Grundy:
        return {.hasMexStrip = true, .hasCards = row.splits, .tallestArcs = row.splits ? 44 : 200};
    case RowKind::Scores:
        return {.hasCards = true, .tallestArcs = 56};
    case RowKind::Bands:
        return {.tallestArcs = 24};
    case RowKind::OutcomesOnTurn:
        return {.laneShare = 0.38, .tallestRow = 64};
    default:
        return {};
    }
}

QString titleOf(const Row& row, const Words& words) {
    switch (row.kind) {
    case RowKind::Bands:
    case RowKind::OutcomesOnTurn:
        return Tr::tr("turn %1 · %2").arg(number(row.turn), words.mover(row.turn));
    case RowKind::Grundy:
        return QStringLiteral("g");
    case RowKind::Scores:
        return QStringLiteral("v");
    case RowKind::RunningXor:
        return Tr::tr("running XOR");
    case RowKind::Chops:
        return Tr::tr("chops");
    case RowKind::RunningTotal:
        return Tr::tr("total");
    case RowKind::Outcomes:
        break;
    }
    return {};
}

QString valueText(const Table& table, Cell cell) {
    const Entry entry = table.entry(cell);
    if (entry.score) {
        return signedNumber(*entry.score);
    }
    if (!entry.outcome && !entry.reachable) {
        return {};
    }
    return table.row(cell.row).holdsOutcomes() ? letterOf(*entry.outcome) : number(entry.value);
}

QString captionText(const Table& table, Cell cell) {
    if (table.row(cell.row).isBySize()) {
        return number(cell.column);
    }
    const Entry entry = table.entry(cell);
    return number(entry.heap) +
           (entry.further > 0 ? u'–' + number(entry.heap + entry.further) : QString());
}

const RulesTable* writtenTable(const Table& table) {
    return dynamic_cast<const RulesTable*>(&table);
}

bool isInSum(const Step& step) {
    return step.table->row(step.cell.row).kind == RowKind::RunningXor;
}

Count widestRowFor(const Table& table, Count row) {
    // A grid of heaps keeps its running totals in row 1, and they are its longest numbers.
    return table.isGrid() && !table.row(row).isBySize() ? 1 : row;
}

} // namespace lastmove::steps
