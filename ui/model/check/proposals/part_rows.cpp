// A position and its answers on each row, under headings or under none.

#include "ui/model/check/proposals/columns.h"
#include "ui/model/check/proposals/parts.h"

#include <algorithm>

namespace lastmove::check::reader {
namespace {

/// The numbers of one position, as they come. One without a name takes the first free place.
class PartNumbers {
public:
    explicit PartNumbers(std::size_t width) : width_(width) {}

    /// `names` are from the heading, if it has any.
    void add(const PartText& part, std::vector<std::size_t> names = {}) {
        if (part.name) {
            isBroken_ |= !names.empty() && names != std::vector{*part.name};
            names = {*part.name};
        }
        isBroken_ |= !names.empty() && names.size() != part.numbers.size();
        for (std::size_t index = 0; index < part.numbers.size() && !isBroken_; ++index) {
            if (names.empty()) {
                unnamed_.push_back(part.numbers[index]);
            } else {
                isBroken_ = !named_.emplace(names[index], part.numbers[index]).second;
            }
        }
    }

    bool lacksNumbers() const { return !isBroken_ && named_.size() + unnamed_.size() < width_; }

    /// Nothing unless they are exactly one position.
    std::optional<std::vector<Count>> whole() const {
        if (isBroken_ || named_.size() + unnamed_.size() != width_) {
            return std::nullopt;
        }
        std::vector<Count> numbers;
        for (auto next = unnamed_.begin(); numbers.size() < width_;) {
            const auto named = named_.find(numbers.size());
            numbers.push_back(named == named_.end() ? *next++ : named->second);
        }
        return numbers;
    }

private:
    std::size_t width_;
    std::map<std::size_t, Count> named_;
    std::vector<Count> unnamed_;
    bool isBroken_ = false;
};

struct PartColumn {
    /// Heap, Outcome for any answers, NotMarked, or None until the user says.
    CellRole role = CellRole::None;
    std::vector<std::size_t> names;
    Ask ask;
};

/// The b of "heap b".
std::vector<std::size_t> onlyNameIn(QStringView heading, const QStringList& names) {
    for (const QString& name : names) {
        if (mentionsAll(heading, {name}) && !mentionsAll(heading, names)) {
            return namesIn(name, names);
        }
    }
    return {};
}

PartColumn partColumnAt(const PartSheet& sheet, CellRef cell) {
    const QStringView heading = sheet.cells.sheet.view(cell);
    const CellRef below{sheet.mapping.nextRow(cell.row), cell.column};
    const CellRole chosen = sheet.mapping.chosenRoleOf(cell.column);
    const std::vector<std::size_t> names = namesIn(heading, sheet.names);
    const std::optional<Ask> ask = sheet.askUnder(heading);
    if (chosen != CellRole::None) {
        return {holdsAnswers(chosen) ? CellRole::Outcome : chosen,
                names.empty() ? onlyNameIn(heading, sheet.names) : names, ask.value_or(Ask{})};
    }
    if (!names.empty() || (sheet.headsPositions(cell) && sheet.isPositionAt(below))) {
        return {CellRole::Heap, names};
    }
    if (ask && !heading.isEmpty()) {
        return {CellRole::Outcome, {}, *ask};
    }
    const CellRole role = roleNamedBy(sheet.cells.headingAt(cell), sheet.mapping.game);
    const bool isPassedOver =
        role == CellRole::NotMarked || role == CellRole::Move || role == CellRole::Left;
    return {isPassedOver ? CellRole::NotMarked : CellRole::None};
}

void askAboutPartColumn(PartSheet& sheet, CellRef cell, const QString& heading, bool mayBePart) {
    using enum CellRole;
    const CellRole values = sheet.mapping.game.rules.scores ? Scores : Grundy;
    if (mayBePart) {
        sheet.mapping.askAboutColumn(ReadingQuestion::About::Numbers, cell, heading,
                                     {Heap, NotMarked});
    } else {
        sheet.mapping.askAboutColumn(ReadingQuestion::About::Column, cell, heading,
                                     {Outcome, Losing, values, NotMarked});
    }
}

std::optional<std::vector<Count>> positionUnder(const PartSheet& sheet, int row,
                                                const std::vector<PartColumn>& columns) {
    PartNumbers numbers(sheet.width());
    for (CellRef cell{row, 0}; const PartColumn& column : columns) {
        if (column.role == CellRole::Heap) {
            const std::optional<PartText> part = sheet.partAt(cell);
            if (!part || !part->call.isEmpty()) {
                return std::nullopt;
            }
            numbers.add(*part, column.names);
        }
        ++cell.column;
    }
    return numbers.whole();
}

void addRowUnder(PartSheet& sheet, int headings, int row, const std::vector<PartColumn>& columns) {
    const std::optional<std::vector<Count>> position = positionUnder(sheet, row, columns);
    for (CellRef cell{row, 0}; const PartColumn& column : columns) {
        if (column.role == CellRole::None && !sheet.cells.at(cell).is(Item::Kind::Blank)) {
            askAboutPartColumn(sheet, cell, sheet.cells.sheet.at({headings, cell.column}),
                               !position && sheet.partAt(cell));
        } else if (column.role != CellRole::Outcome) {
            sheet.mapping.give(cell, column.role);
        } else if (position) {
            sheet.addAnswer(cell, column.ask, *position);
        }
        ++cell.column;
    }
    if (!position) {
        sheet.mapping.cannotRead(row);
    }
}

bool holdsPartText(const PartSheet& sheet, int row) {
    return std::ranges::any_of(sheet.cells.filledIn(row),
                               [&](CellRef cell) { return sheet.partAt(cell).has_value(); });
}

class PartRow {
public:
    PartRow(PartSheet& sheet, int row) : sheet_(sheet), mapping_(sheet.mapping), row_(row) {
        for (CellRef cell{row, 0}; cell.column < sheet.cells.sheet.widthOf(row); ++cell.column) {
            if (mapping_.chosenRoleOf(cell.column) == CellRole::NotMarked) {
                mapping_.give(cell, CellRole::NotMarked);
            } else if (sheet.cells.at(cell).is(Item::Kind::Numbering) && cells_.empty()) {
                mapping_.give(cell, CellRole::Heading);
            } else if (!sheet.cells.sheet.view(cell).isEmpty()) {
                cells_.push_back(cell);
            }
        }
    }

    std::optional<int> propose() {
        if (cells_.empty() || !sheet_.partAt(cells_.front())) {
            return std::nullopt;
        }
        while (next_ < cells_.size()) {
            if (!takePosition() || !takeAnswers()) {
                mapping_.cannotRead(row_);
                break;
            }
        }
        return row_;
    }

private:
    const Item& item() const { return sheet_.cells.at(cells_[next_]); }

    bool takePosition() {
        PartNumbers numbers(sheet_.width());
        std::optional<Ask> ask = sheet_.context.ask;
        bareCells_.clear();
        for (; numbers.lacksNumbers() && next_ < cells_.size(); ++next_) {
            const std::optional<PartText> part = sheet_.partAt(cells_[next_]);
            if (!part || (!part->call.isEmpty() && part->numbers.size() != sheet_.width())) {
                return false;
            }
            numbers.add(*part);
            ask = sheet_.askUnder(part->call);
            if (part->isBare()) {
                bareCells_.push_back(cells_[next_]);
            }
            mapping_.give(cells_[next_], CellRole::Heap);
        }
        position_ = numbers.whole().value_or(std::vector<Count>());
        ask_ = ask.value_or(Ask{});
        return ask && !position_.empty();
    }

    bool startsPosition() const {
        const std::optional<PartText> part = sheet_.partAt(cells_[next_]);
        return part && !part->isBare();
    }

    /// As in "= - 2", "= 7 - 4" or "(1, 2) + (3, 5)", where no cell means what it would alone.
    bool hasLooseSign() const {
        const std::size_t end = std::min(next_ + 2, cells_.size() - 1);
        for (std::size_t index = next_; index < end; ++index) {
            const QStringView text = sheet_.cells.sheet.view(cells_[index]);
            if (text.size() == 1 && QStringView(u"+-−–").contains(text)) {
                return true;
            }
        }
        return false;
    }

    bool takeAnswers() {
        if (next_ == cells_.size()) {
            sheet_.addAnswer({row_, cells_.back().column + 1}, ask_, position_);
            return true;
        }
        // "13 → 12" may be a move.
        if (item().is(Item::Kind::Arrow) && bareCells_.empty() && next_ + 1 < cells_.size()) {
            mapping_.give(cells_[next_++], CellRole::Heading);
        }
        // "g(1, 2) = mex{1, 2} = 0"
        while (item().is(Item::Kind::Note, Item::Kind::Text) && item().ending == u'=' &&
               next_ + 1 < cells_.size()) {
            mapping_.give(cells_[next_++], CellRole::NotMarked);
        }
        if (startsPosition() || hasLooseSign() ||
            item().is(Item::Kind::Arrow, Item::Kind::Move, Item::Kind::Note)) {
            return false;
        }
        const bool isNumber = signedNumberIn(sheet_.cells.sheet.view(cells_[next_])).has_value();
        if (isNumber && !bareCells_.empty() && !doubtBareNumbers()) {
            return false;
        }
        sheet_.addAnswer(cells_[next_++], ask_, position_);
        for (; next_ < cells_.size() && !startsPosition(); ++next_) {
            const CellRef cell = cells_[next_];
            if (holdsAnswers(mapping_.chosenRoleOf(cell.column)) || item().is(Item::Kind::Value)) {
                sheet_.addAnswer(cell, {}, position_);
            } else if (item().is(Item::Kind::Note, Item::Kind::Move)) {
                mapping_.give(cell, CellRole::NotMarked);
            } else if (!item().is(Item::Kind::Blank)) {
                askAboutPartColumn(sheet_, cell, {}, false);
            }
        }
        return true;
    }

    /// Bare numbers alone may be a row of a grid, or start with the number of their row. Returns
    /// false where no choice of columns is likely to explain them.
    bool doubtBareNumbers() {
        if (mapping_.chosenFor(bareCells_.front().column) != nullptr) {
            return true;
        }
        if (next_ + 1 < cells_.size()) {
            return false;
        }
        if (bareCells_.size() == 2) {
            mapping_.ask({ReadingQuestion::About::Numbers,
                          bareCells_.front(),
                          {},
                          {mapping_.choiceOf(bareCells_.front().column, CellRole::Heap),
                           mapping_.choiceOf(bareCells_.front().column, CellRole::NotMarked)}});
        }
        return true;
    }

    PartSheet& sheet_;
    Mapping& mapping_;
    int row_;
    /// Those that are left to explain, from `next_` on.
    std::vector<CellRef> cells_;
    std::size_t next_ = 0;
    std::vector<Count> position_;
    std::vector<CellRef> bareCells_;
    Ask ask_;
};

} // namespace

std::optional<int> proposePartTable(PartSheet& sheet, int row) {
    constexpr int mostHeadings = 1'000;
    Mapping& mapping = sheet.mapping;
    const int width = sheet.cells.sheet.widthOf(row);
    if (width > mostHeadings || holdsPartText(sheet, row) || sheet.cells.filledIn(row).size() < 2 ||
        !holdsPartText(sheet, mapping.nextRow(row))) {
        return std::nullopt;
    }
    std::vector<PartColumn> columns;
    for (CellRef cell{row, 0}; cell.column < width; ++cell.column) {
        columns.push_back(partColumnAt(sheet, cell));
        if (columns.back().role != CellRole::Outcome &&
            isOtherGame(askOf(sheet.cells.headingAt(cell)), mapping.game, 1)) {
            mapping.titles.push_back({.row = row, .doubtsAll = true});
        }
    }
    mapping.giveRow(row, CellRole::Heading);
    int last = row;
    for (; holdsPartText(sheet, mapping.nextRow(last)); last = mapping.nextRow(last)) {
        sheet.cells.control.throwIfStopped();
        addRowUnder(sheet, row, mapping.nextRow(last), columns);
    }
    return last;
}

std::optional<int> proposePartRow(PartSheet& sheet, int row) {
    return PartRow(sheet, row).propose();
}

} // namespace lastmove::check::reader
