#include "ui/explain/cell_address.h"

#include "ui/text/numbers.h"
#include "ui/text/position_reader.h"
#include "ui/text/tr.h"

namespace lastmove {
namespace {

bool rowsAreTurns(const Table& table) {
    return table.row(0).kind == RowKind::OutcomesOnTurn;
}

} // namespace

QString addressHint(const Table& table) {
    const Row top = table.row(0);
    if (rowsAreTurns(table)) {
        return Tr::tr("Type the chips and the turn of a cell in the table, such as “%1”.")
            .arg(addressOf(table, {top.lastColumn, 0}));
    }
    return Tr::tr("Type a number from %1 to %2.")
        .arg(addressOf(table, {top.firstColumn, 0}), addressOf(table, {top.lastColumn, 0}));
}

QString addressOf(const Table& table, Cell cell) {
    const Row row = table.row(cell.row);
    if (rowsAreTurns(table)) {
        return typedHeaps({cell.column, row.turn});
    }
    if (row.isBySize()) {
        return QString::number(cell.column);
    }
    return table.isGrid() ? QString::number(cell.column + 1) : QString();
}

std::optional<Cell> cellAtAddress(const Table& table, const QString& text) {
    const auto read =
        attempt([&] { return readHeaps(text, {.mostHeaps = rowsAreTurns(table) ? 2U : 1U}); });
    const auto* numbers = std::get_if<std::vector<Count>>(&read);
    if (numbers == nullptr) {
        return std::nullopt;
    }
    // Numbers that are too small wrap round to huge ones, which the table does not contain.
    const Row top = table.row(0);
    const Cell cell{numbers->front() - (top.isBySize() ? 0 : 1),
                    numbers->size() > 1 ? numbers->back() - top.turn : 0};
    return table.contains(cell) ? std::optional(cell) : std::nullopt;
}

} // namespace lastmove
