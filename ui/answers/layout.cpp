#include "ui/answers/layout.h"

#include <algorithm>

namespace lastmove {

using Kind = Item::Kind;

namespace {

// "30 - 25 = 5" is not the answer 5 to spools of 30 and 25.
void refuseSubtractions(const Cells& cells) {
    for (qsizetype row = 0; row < cells.rowCount(); ++row) {
        const Item& taken = cells.at({row, 2});
        if (cells.at({row, 0}).is(Kind::Number) && taken.is(Kind::Number) && taken.leads &&
            cells.at({row, 3}).is(Kind::Number) &&
            QStringList{"-", "−", "–"}.contains(cells.sheet.at({row, 1}))) {
            cells.fail(AnswerError::Cause::Subtraction, {row, 0});
        }
    }
}

} // namespace

Cells::Cells(const Sheet& source, const Vocabulary& words, const Game& rules,
             const ReadingOptions& chosen, const Control& control)
    : sheet(source), vocabulary(words), game(rules), options(chosen), rowStarts_{0} {
    for (const QStringList& each : sheet.rows) {
        rowStarts_.push_back(rowStarts_.back() + static_cast<std::size_t>(each.size()));
    }
    items_.reserve(rowStarts_.back());
    for (const QStringList& each : sheet.rows) {
        for (const QString& cell : each) {
            control.tick(items_.size(), rowStarts_.back());
            items_.push_back(vocabulary.classify(cell));
        }
    }
    if (std::ranges::any_of(items_, &Item::isTickOrCross) && !ticksAreAnswers()) {
        std::ranges::replace_if(items_, &Item::isTickOrCross, Item{Kind::Text});
    }
}

// Beside as many answers in words, ticks and crosses are somebody's marking of those.
bool Cells::ticksAreAnswers() const {
    qsizetype lead = 0;
    for (qsizetype index = 0; index < rowCount(); ++index) {
        qsizetype signs = 0;
        qsizetype words = 0;
        bool onlyHeadings = true;
        for (CellRef cell{index, 0}; cell.column < std::ssize(row(index)); ++cell.column) {
            if (at(cell).isTickOrCross) {
                // "3 × 3" is a product.
                const bool amongNumbers = at({index, cell.column - 1}).is(Kind::Number) &&
                                          at({index, cell.column + 1}).is(Kind::Number);
                signs += amongNumbers ? 0 : 1;
            } else if (at(cell).is(Kind::Answer)) {
                ++words;
                onlyHeadings = onlyHeadings && headingAt(cell) != Item::Sense::None;
            }
        }
        // "win" may head a column or a row, but "win ✓" is an answer and its mark.
        lead += onlyHeadings && signs != words ? signs : signs - words;
    }
    return lead > 0;
}

std::span<const Item> Cells::row(qsizetype index) const {
    if (index < 0 || index >= rowCount()) {
        return {};
    }
    const auto start = static_cast<std::size_t>(index);
    return std::span(items_).subspan(rowStarts_[start], rowStarts_[start + 1] - rowStarts_[start]);
}

const Item& Cells::at(CellRef cell) const {
    static const Item blank;
    const std::span<const Item> items = row(cell.row);
    return cell.column >= 0 && cell.column < std::ssize(items)
               ? items[static_cast<std::size_t>(cell.column)]
               : blank;
}

qsizetype Cells::count(qsizetype rowIndex, Kind kind) const {
    return std::ranges::count(row(rowIndex), kind, &Item::kind);
}

qsizetype Cells::firstFilled(qsizetype rowIndex) const {
    const std::span<const Item> items = row(rowIndex);
    return std::ranges::find_if(items, [](const Item& item) { return !item.is(Kind::Blank); }) -
           items.begin();
}

bool Cells::hasAnswerAfterPosition(qsizetype rowIndex) const {
    const std::span<const Item> items = row(rowIndex);
    return std::any_of(std::ranges::find_if(items, &Item::isPosition), items.end(),
                       [](const Item& item) { return item.is(Kind::Answer); });
}

std::optional<Count> Cells::turnHeadedBy(qsizetype index) const {
    const Item& first = firstIn(index);
    const bool alone = first.is(Kind::Turn) && count(index, Kind::Turn) == 1 &&
                       positionsIn(index) == 0 && count(index, Kind::Answer) == 0;
    return alone && game.turnMatters ? std::optional(first.numbers[0]) : std::nullopt;
}

Slot Cells::slotAt(CellRef answer, CellRef origin) const {
    const auto& numbers = at(origin).numbers;
    return {answer, {numbers.begin(), numbers.end()}, std::nullopt, origin};
}

void Cells::fail(AnswerError::Cause cause, CellRef cell) const {
    throw(at(cell).is(Kind::BadNumber) ? AnswerError(Vocabulary::numberErrorIn(sheet.at(cell)))
                                       : AnswerError(cause))
        .at(sheet, cell);
}

void Cells::skipRow(Layout& layout, qsizetype index) const {
    if (isEmptyRow(index) || turnHeadedBy(index)) {
        return;
    }
    const std::span<const Item> items = row(index);
    const CellRef first{index, firstFilled(index)};
    const auto answer = std::ranges::find(items, Kind::Answer, &Item::kind);
    const qsizetype remarks = count(index, Kind::Text);
    const bool begun = !layout.places.empty();
    if (answer != items.end() && at(first).is(Kind::BadNumber)) {
        fail(AnswerError::Cause::NoPosition, first);
    }
    // "n" heads a repeated header, and a long remark may well contain "win".
    const bool header = headingAt(first) == Item::Sense::PositionHeading && positionsIn(index) == 0;
    if (begun && answer != items.end() && remarks <= 1 && !header) {
        fail(AnswerError::Cause::NoPosition, {index, answer - items.begin()});
    }
    layout.skippedRows.push_back(index);
}

Layout findLayout(const Cells& cells) {
    refuseSubtractions(cells);
    for (const auto find : {findPlay, findGrid, findAcross, findListed, findUnnumbered}) {
        if (std::optional<Layout> layout = find(cells)) {
            return std::move(*layout);
        }
    }
    return findPairs(cells);
}

} // namespace lastmove
