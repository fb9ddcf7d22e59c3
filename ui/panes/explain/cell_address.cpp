#include "ui/panes/explain/cell_address.h"

#include "solvers/steps/trace.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/position_reader.h"
#include "ui/model/text/tr.h"

namespace lastmove {
namespace {

/// Null for a search.
const steps::Table* tableOf(const steps::Run& run) {
    const auto* trace = dynamic_cast<const steps::Trace*>(&run);
    return trace != nullptr ? &trace->table() : nullptr;
}

bool rowsAreTurns(const steps::Table* table) {
    return table != nullptr && table->row(0).kind == steps::RowKind::OutcomesOnTurn;
}

QString addressIn(const steps::Table& table, steps::Cell cell) {
    const steps::Row row = table.row(cell.row);
    if (rowsAreTurns(&table)) {
        return typedHeaps({cell.column, row.turn});
    }
    if (row.isBySize()) {
        return table.isPlane() ? typedHeaps({cell.column, cell.row}) : QString::number(cell.column);
    }
    return table.isGrid() ? QString::number(cell.column + 1) : QString();
}

} // namespace

QString addressHint(const steps::Run& run) {
    const steps::Table* table = tableOf(run);
    if (table == nullptr) {
        return Tr::tr("Type a number from %1 to %2.").arg(1).arg(run.cellCount());
    }
    const steps::Row top = table->row(0);
    if (table->isPlane()) {
        return Tr::tr("Type the two numbers of a cell in the table, such as “%1”.")
            .arg(addressIn(*table, table->cellAt(0)));
    }
    if (rowsAreTurns(table)) {
        return Tr::tr("Type the chips and the turn of a cell in the table, such as “%1”.")
            .arg(addressIn(*table, {top.lastColumn, 0}));
    }
    return Tr::tr("Type a number from %1 to %2.")
        .arg(addressIn(*table, {top.firstColumn, 0}), addressIn(*table, {top.lastColumn, 0}));
}

QString addressOf(const steps::Run& run, steps::Cursor cursor) {
    const auto* trace = dynamic_cast<const steps::Trace*>(&run);
    if (trace == nullptr) {
        return QString::number(cursor.cell + 1);
    }

    return addressIn(trace->table(), trace->table().cellAt(cursor.cell));
}

std::optional<Count> cellAtAddress(const steps::Run& run, const QString& text) {
    const steps::Table* table = tableOf(run);
    const auto read = attempt([&] {
        return readHeaps(
            text,
            {.mostHeaps = rowsAreTurns(table) || (table != nullptr && table->isPlane()) ? 2U : 1U});
    });
    const auto* numbers = std::get_if<std::vector<Count>>(&read);
    if (numbers == nullptr) {
        return std::nullopt;
    }
    // Numbers that are too small wrap round to huge ones, which the run does not contain.
    if (table == nullptr) {
        return numbers->front() - 1 < run.cellCount() ? std::optional(numbers->front() - 1)
                                                      : std::nullopt;
    }
    const steps::Row top = table->row(0);
    steps::Cell cell{numbers->front() - (top.isBySize() ? 0 : 1)};
    if (numbers->size() > 1) {
        cell.row = numbers->back() - (table->isPlane() ? 0 : top.turn);
    }
    return table->contains(cell) && table->row(cell.row).kind != steps::RowKind::RunningXor
               ? std::optional(table->entry(cell).order)
               : std::nullopt;
}

} // namespace lastmove
