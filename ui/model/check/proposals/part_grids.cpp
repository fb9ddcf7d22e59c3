// Answers below a row of positions, or below a row of one of their two numbers.

#include "solvers/games/rules/rules_solver.h"
#include "ui/model/check/proposals/parts.h"

#include <algorithm>

namespace lastmove::check::reader {
namespace {

/// In a text, a short row does not show which of its cells are missing.
bool isCutShort(const PartSheet& sheet, int row, CellRef firstAbove, CellRef lastAbove) {
    const Sheet& source = sheet.cells.sheet;
    const int width = source.widthOf(row);
    const bool isPlaced = !source.hasLines() || !source.origin.sheetName.isEmpty() ||
                          source.view({row, firstAbove.column}).isEmpty();
    return !isPlaced && width <= lastAbove.column;
}

class PartGrid {
public:
    PartGrid(PartSheet& sheet, int row) : sheet_(sheet), mapping_(sheet.mapping), row_(row) {}

    std::optional<int> propose() {
        if (!findMargins() || !readLabels()) {
            return std::nullopt;
        }
        mapping_.startWith(SheetForm::Grid);
        mapping_.giveRow(row_, CellRole::Heading);
        if (const auto chosen = namesIn(mapping_.options.rowName, sheet_.names); !chosen.empty()) {
            rowsAre_ = chosen.front();
        }
        if (!rowsAre_ && !isSymmetric()) {
            mapping_.ask({ReadingQuestion::About::Grid,
                          {down_.back().cell.row, across_.front().cell.column},
                          {},
                          {{{{"row-name", sheet_.names[0]}}}, {{{"row-name", sheet_.names[1]}}}}});
        }
        mapping_.rowName = sheet_.names[rowsAre_ == 1U ? 1 : 0];
        std::ranges::for_each(down_, std::bind_front(&PartGrid::addRow, this));
        return down_.back().cell.row;
    }

private:
    struct Margin {
        CellRef cell;
        Count number = 0;
        std::optional<std::size_t> name;
    };

    std::optional<Margin> marginAt(CellRef cell) const {
        const std::optional<PartText> part = sheet_.partAt(cell);
        if (!part || !part->isOneNumber()) {
            return std::nullopt;
        }
        return Margin{cell, part->numbers.front(), part->name};
    }

    bool findMargins() {
        for (const CellRef cell : sheet_.cells.filledIn(row_)) {
            const bool mayBeCorner = across_.empty() && cell == sheet_.cells.firstIn(row_);
            if (const std::optional<Margin> margin = marginAt(cell)) {
                across_.push_back(*margin);
            } else if (!mayBeCorner && !sheet_.cells.at(cell).is(Item::Kind::Ellipsis)) {
                return false;
            }
        }
        if (across_.empty()) {
            return false;
        }
        corner_ = {row_, across_.front().cell.column - 1};
        if (sheet_.cells.firstIn(row_) < corner_ || sheet_.partAt(corner_)) {
            return false;
        }
        for (int row = mapping_.nextRow(row_);
             const std::optional<Margin> margin = marginAt({row, corner_.column});
             row = mapping_.nextRow(row)) {
            down_.push_back(*margin);
        }
        return !down_.empty();
    }

    /// Returns false where the labels contradict each other, or may be no grid's.
    bool readLabels() {
        const QStringView corner = sheet_.cells.sheet.view(corner_);
        rowsAre_ = rowsNamedBy(corner, sheet_.names);
        const bool onlyNames =
            rowsAre_ || !namesIn(corner, sheet_.names).empty() ||
            !namesIn(corner.toString().replace(u'/', u','), sheet_.names).empty();
        const std::optional<Ask> ask = sheet_.askUnder(onlyNames ? QStringView() : corner);
        ask_ = ask.value_or(Ask{});
        const auto agrees = [&](std::size_t rows) {
            return rowsAre_.emplace(rowsAre_.value_or(rows)) == rows;
        };
        const auto skips = [](const Margin& a, const Margin& b) {
            return a.number + 1 != b.number;
        };
        return ask &&
               std::ranges::all_of(
                   down_, [&](const Margin& each) { return !each.name || agrees(*each.name); }) &&
               std::ranges::all_of(
                   across_,
                   [&](const Margin& each) { return !each.name || agrees(1 - *each.name); }) &&
               (rowsAre_ || (across_.size() > 1 &&
                             std::ranges::adjacent_find(across_, skips) == across_.end()));
    }

    /// Whether every cell has the same true answer either way round.
    bool isSymmetric() const {
        std::vector<Part> parts;
        for (const Margin& down : down_) {
            for (const Margin& across : across_) {
                if (std::max(down.number, across.number) > mapping_.game.limits.largestHeap ||
                    parts.size() > 2 * mostAnswers) {
                    return false;
                }
                parts.push_back({static_cast<lastmove::Score>(down.number),
                                 static_cast<lastmove::Score>(across.number)});
                parts.push_back({parts.back().y, parts.back().x});
            }
        }
        try {
            const std::vector<lastmove::Score> values =
                mapping_.game.written->valuesOf(parts, sheet_.cells.control);
            for (std::size_t index = 0; index < values.size(); index += 2) {
                if (values[index] != values[index + 1]) {
                    return false;
                }
            }
            return true;
        } catch (const RulesError&) {
            return false;
        }
    }

    void addRow(const Margin& down) {
        const int row = down.cell.row;
        if (isCutShort(sheet_, row, across_.front().cell, across_.back().cell)) {
            mapping_.cannotRead(row);
            return;
        }
        mapping_.give(down.cell, CellRole::Heap);
        for (const Margin& across : across_) {
            mapping_.give(across.cell, CellRole::Heap);
            sheet_.addAnswer({row, across.cell.column}, ask_,
                             rowsAre_ == 1U ? std::vector{across.number, down.number}
                                            : std::vector{down.number, across.number});
        }
    }

    PartSheet& sheet_;
    Mapping& mapping_;
    int row_;
    CellRef corner_;
    std::vector<Margin> across_;
    std::vector<Margin> down_;
    /// The index of the number that each row holds.
    std::optional<std::size_t> rowsAre_;
    Ask ask_;
};

} // namespace

std::optional<int> proposePartGrid(PartSheet& sheet, int row) {
    return sheet.width() == 2 ? PartGrid(sheet, row).propose() : std::nullopt;
}

std::optional<int> proposePartsAcross(PartSheet& sheet, int row) {
    Mapping& mapping = sheet.mapping;
    std::vector<CellRef> positions = sheet.cells.filledIn(row);
    const CellRef label = positions.front();
    positions.erase(positions.begin());
    if (positions.empty() ||
        !std::ranges::all_of(positions, [&](CellRef cell) { return sheet.isPositionAt(cell); }) ||
        !sheet.headsPositions(label)) {
        return std::nullopt;
    }
    std::optional<int> last;
    for (CellRef below{mapping.nextRow(row), label.column};;
         below.row = mapping.nextRow(below.row)) {
        const QStringView heading = sheet.cells.sheet.view(below);
        const std::optional<Ask> ask = sheet.askUnder(heading);
        if (!ask || sheet.headsPositions(below) || (heading.isEmpty() && last) ||
            below.row == sheet.cells.sheet.rowCount() ||
            isCutShort(sheet, below.row, positions.front(), positions.back())) {
            return last;
        }
        mapping.startWith(SheetForm::Across);
        mapping.give(label, CellRole::Heading);
        mapping.give(below, CellRole::Heading);
        for (const CellRef cell : positions) {
            mapping.give(cell, CellRole::Heap);
            sheet.addAnswer({below.row, cell.column}, *ask, sheet.partAt(cell).value().numbers);
        }
        last = below.row;
    }
}

} // namespace lastmove::check::reader
