#include "solvers/steps/grundy_table.h"

#include "solvers/core/invariant.h"
#include "solvers/core/limits.h"

#include <algorithm>
#include <bit>
#include <vector>

namespace lastmove::steps {

GrundyTable::GrundyTable(Rules rules, Count smallestHeap, const Position& position,
                         std::shared_ptr<const GrundyValues> grundy)
    : rules_(std::move(rules)),
      smallest_(smallestHeap),
      largest_(largestHeap(position)),
      heaps_(position.heaps),
      grundy_(std::move(grundy)) {
    Count total = 0;
    for (const Count heap : heaps_) {
        total ^= (*grundy_)[heap];
        runningXor_.push_back(total);
    }
    splits_ = rules_.anyMove({{largest_}}, [](const Move& move) { return move.leaves.size() > 1; });
    if (heaps_.size() > 1 && total != 0) {
        xorMove_ = findXorMove(position);
    }
}

// The XOR lowers the value of a heap that has its highest bit, and a heap can move to every value
// below its own.
XorMove GrundyTable::findXorMove(const Position& position) const {
    const Count total = runningXor_.back();
    const Count column = std::bit_floor(total);
    const auto heap =
        std::ranges::find_if(heaps_, [&](Count each) { return ((*grundy_)[each] & column) != 0; });
    const auto place = static_cast<std::size_t>(heap - heaps_.begin());
    const Count wanted = (*grundy_)[*heap] ^ total;
    const std::vector<Move> moves = rules_.moves({{*heap}, position.turn}, unlimited);
    const auto found = std::ranges::find(
        moves, wanted, [&](const Move& move) { return xorOf(move.leaves, *grundy_); });
    ensure(found != moves.end(), "a heap can move to every smaller value");
    return {column, wanted, {place, found->take, found->leaves}};
}

std::optional<Move> GrundyTable::moveFound(const Position& /*position*/) const {
    return xorMove_ ? std::optional(xorMove_->move) : std::nullopt;
}

Row GrundyTable::row(Count index) const {
    return index == 0 ? Row{RowKind::Grundy, smallest_, largest_, 1, splits_}
                      : Row{RowKind::RunningXor, 0, heaps_.size() - 1};
}

Entry GrundyTable::entry(Cell cell) const {
    if (cell.row == 0) {
        const Count value = (*grundy_)[cell.column];
        return {cell.column, value, winIf(value != 0), cell.column - smallest_};
    }
    const Count total = runningXor_[cell.column];
    return {heaps_[cell.column], total, winIf(total != 0), sizeCount() + cell.column};
}

Cell GrundyTable::cellAt(Count order) const {
    return order < sizeCount() ? Cell{smallest_ + order, 0} : Cell{order - sizeCount(), 1};
}

Step GrundyTable::conclusion(Cell cell) const {
    if (cell.row == 1) {
        const Count heap = heaps_[cell.column];
        Option operands{.reads = {{heap, 0}}, .value = (*grundy_)[heap]};
        if (cell.column > 0) {
            operands.reads.push_back({cell.column - 1, 1});
        }
        return {StepKind::Fold, this, cell, {operands}, 1};
    }
    Step step{StepKind::Mex, this, cell};
    for (const Move& move : rules_.moves({{cell.column}}, unlimited)) {
        Option option{move, {}, xorOf(move.leaves, *grundy_)};
        for (const Count heap : move.leaves) {
            option.reads.push_back({heap, 0});
        }
        if (move.leaves.empty()) {
            option.reads.push_back({0, 0});
        }
        step.options.push_back(std::move(option));
    }
    step.tried = step.options.size();
    if (step.options.empty()) {
        step.kind = StepKind::NoMove;
    }
    return step;
}

} // namespace lastmove::steps
