#include "solvers/games/logs/parity_table.h"

#include "solvers/core/rules.h"

namespace lastmove::logs {

ParityTable::ParityTable(std::vector<Count> logs) : logs_(std::move(logs)) {
    Count total = 0;
    for (const Count length : logs_) {
        total += length - 1;
        totals_.push_back(total);
    }
}

steps::Row ParityTable::row(Count index) const {
    return {index == 0 ? steps::RowKind::Chops : steps::RowKind::RunningTotal, 0, logs_.size() - 1};
}

steps::Entry ParityTable::entry(steps::Cell cell) const {
    const Count length = logs_[cell.column];
    const Count order = 2 * cell.column + cell.row;
    if (cell.row == 0) {
        return {length, length - 1, std::nullopt, order};
    }
    const Count total = totals_[cell.column];
    return {length, total, winIf(total % 2 == 1), order};
}

steps::Step ParityTable::conclusion(steps::Cell cell) const {
    if (cell.row == 0) {
        return {steps::StepKind::CountChops, this, cell};
    }
    steps::Option operands{.reads = {{cell.column, 0}}, .value = logs_[cell.column] - 1};
    if (cell.column > 0) {
        operands.reads.push_back({cell.column - 1, 1});
    }
    return {steps::StepKind::Fold, this, cell, {operands}, 1};
}

} // namespace lastmove::logs
