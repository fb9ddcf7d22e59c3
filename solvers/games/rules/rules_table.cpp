#include "solvers/games/rules/rules_table.h"

#include "solvers/core/invariant.h"
#include "solvers/core/limits.h"

#include <bit>

namespace lastmove::steps {
namespace {

/// Each step lists its cell's moves again, on the window's thread.
constexpr Count mostMovesInACell = 5'000;

void refuseCrowdedCells(const GivenRules& given, std::span<const Part> parts,
                        const Control& control) {
    MoveMaker maker(given);
    maker.allow(unlimited, control);
    for (const Part part : parts) {
        Count count = 0;
        MoveMaker::Bookmark mark;
        maker.each(part, mark, false, [&](const MoveMaker::Batch& batch) {
            count += batch.count;
            return batch.count;
        });
        if (count > mostMovesInACell) {
            throw TooLargeToShow(TooLargeToShow::What::Moves, mostMovesInACell);
        }
    }
}

} // namespace

RulesTable::RulesTable(std::shared_ptr<const RulesSolver> solver, RowKind kind,
                       const Position& position, const Control& control)
    : solver_(std::move(solver)),
      kind_(kind),
      splits_(solver_->rules().splits()),
      roots_(given().partsIn(position.heaps)),
      reach_(reachFrom(*solver_, position, mostCells, control)),
      values_(solver_->valuesOf(reach_.parts, control)),
      orders_(given().width()),
      least_(roots_.front()),
      most_(least_) {
    refuseCrowdedCells(given(), reach_.parts, control);
    for (Score order = 0; const Part part : reach_.parts) {
        orders_.place(part) = order++;
        least_ = {std::min(least_.x, part.x), std::min(least_.y, part.y)};
        most_ = {std::max(most_.x, part.x), std::max(most_.y, part.y)};
    }
    Count total = 0;
    for (const Part root : roots_) {
        total ^= static_cast<Count>(valueOf(root));
        runningXor_.push_back(total);
    }
    if (isSum() && total != 0) {
        findXorMove();
    }
}

void RulesTable::findXorMove() {
    const Count total = runningXor_.back();
    const Count column = std::bit_floor(total);
    const auto root = std::ranges::find_if(
        roots_, [&](Part each) { return (static_cast<Count>(valueOf(each)) & column) != 0; });
    const Count wanted = static_cast<Count>(valueOf(*root)) ^ total;
    const std::vector<Option> options = conclusion(cellOfPart(*root)).options;
    const auto found = std::ranges::find(options, wanted, &Option::value);
    ensure(found != options.end(), "a part can move to every smaller value");
    xorMove_ = XorMove{column, wanted, found->move};
    xorMove_->move.heap = static_cast<std::size_t>(root - roots_.begin());
}

Row RulesTable::row(Count index) const {
    if (index == sumRow()) {
        return {RowKind::RunningXor, 0, roots_.size() - 1};
    }
    return {kind_, firstCorner().column, lastCorner().column, 1, splits_};
}

bool RulesTable::contains(Cell cell) const {
    if (cell.row == sumRow()) {
        return isSum() && cell.column < roots_.size();
    }
    return orders_.at(partOf(cell)) != PartStore::unknown;
}

Entry RulesTable::entry(Cell cell) const {
    if (!contains(cell)) {
        return {.heap = cell.column, .order = unlimited, .reachable = false};
    }
    if (cell.row == sumRow()) {
        const Count total = runningXor_[cell.column];
        return {static_cast<Count>(roots_[cell.column].x), total, winIf(total != 0),
                reach_.parts.size() + cell.column};
    }
    const Score value = valueOf(partOf(cell));
    const Worth worth = solver_->worthOf(value);
    Entry entry{.heap = cell.column,
                .outcome = worth.result(),
                .order = static_cast<Count>(orders_.at(partOf(cell))),
                .score = worth.score};
    if (kind_ != RowKind::Scores) {
        entry.value =
            static_cast<Count>(kind_ == RowKind::Grundy ? value : std::min<Score>(value, 1));
    }
    return entry;
}

Position RulesTable::positionAt(Cell cell) const {
    const Part part = cell.row == sumRow() ? roots_[cell.column] : partOf(cell);
    return {given().numbersOf({&part, 1})};
}

Cell RulesTable::cellAt(Count order) const {
    return order < reach_.parts.size() ? cellOfPart(reach_.parts[order])
                                       : Cell{order - reach_.parts.size(), sumRow()};
}

Option RulesTable::optionOf(Move move) const {
    Option option{std::move(move)};
    for (const Part part : given().partsIn(option.move.leaves)) {
        option.reads.push_back(cellOfPart(part));
        option.value ^= entry(option.reads.back()).value;
        option.score = gainOf(option.move) - valueOf(part);
    }
    return option;
}

Step RulesTable::conclusion(Cell cell) const {
    if (cell.row == sumRow()) {
        const Part root = roots_[cell.column];
        Option operands{.reads = {cellOfPart(root)}, .value = static_cast<Count>(valueOf(root))};
        if (cell.column > 0) {
            operands.reads.push_back({cell.column - 1, cell.row});
        }
        return {StepKind::Fold, this, cell, {operands}, 1};
    }
    Step step{kind_ == RowKind::Scores ? StepKind::Best : StepKind::Mex, this, cell};
    for (Move& move : solver_->moves(positionAt(cell), unlimited)) {
        step.options.push_back(optionOf(std::move(move)));
    }
    step.tried = step.options.size();
    if (step.options.empty()) {
        step.kind = StepKind::NoMove;
    } else if (kind_ == RowKind::Outcomes) {
        const auto winning = std::ranges::find(step.options, Count{0}, &Option::value);
        step.kind = winning == step.options.end() ? StepKind::Loss : StepKind::Win;
        step.tried =
            std::min(step.tried, static_cast<std::size_t>(winning - step.options.begin()) + 1);
    }
    return step;
}

// For one part, the solver's best move is the first that the table finds.
std::optional<Move> RulesTable::moveFound(const Position& /*position*/) const {
    return xorMove_ ? std::optional(xorMove_->move) : std::nullopt;
}

} // namespace lastmove::steps
