// The commonest form: each row holds a position and then its answer, perhaps several times over.

#include "ui/answers/layout.h"

#include <algorithm>

namespace lastmove {
namespace {

using Cause = AnswerError::Cause;
using Kind = Item::Kind;
using Sense = Item::Sense;

class PairsReader {
public:
    explicit PairsReader(const Cells& cells) : cells_(cells) {}

    Layout read() {
        const qsizetype first = firstDataRow();
        for (qsizetype row = first; row < cells_.rowCount() && !inWords_; ++row) {
            inWords_ = startsWithPosition(row) && answerAfterPosition(row);
        }
        readHeader(first);
        refuseAnswerAbove(first);
        for (qsizetype row = 0; row < cells_.rowCount(); ++row) {
            const bool data = row >= first &&
                              (startsWithPosition(row) || (inWords_ && answerAfterPosition(row)) ||
                               (labelledRows_ && cells_.positionsIn(row) > 1));
            data ? readRow(row) : cells_.skipRow(layout_, row);
        }
        return std::move(layout_);
    }

private:
    bool startsWithPosition(qsizetype row) const {
        const Item& first = cells_.firstIn(row);
        return first.isPosition() || (first.is(Kind::Turn) && !cells_.turnHeadedBy(row));
    }

    bool answerAfterPosition(qsizetype row) const {
        const std::span<const Item> items = cells_.row(row);
        const auto position =
            std::ranges::find_if(items, [](const Item& item) { return item.isPosition(); });
        return std::find_if(position, items.end(),
                            [](const Item& item) { return item.is(Kind::Answer); }) != items.end();
    }

    // Rows that start with a word are titles, unless all the answers' rows do: "Case 3: W".
    qsizetype firstDataRow() {
        for (qsizetype row = 0; row < cells_.rowCount(); ++row) {
            const bool datedTitle = cells_.count(row, Kind::Text) > 1 &&
                                    !answerAfterPosition(row) && cells_.positionsIn(row) == 1;
            const bool offsets = cells_.count(row, Kind::Number) > 2 && !answerAfterPosition(row) &&
                                 cells_.count(row + 1, Kind::Answer) > 2;
            if (startsWithPosition(row) && !datedTitle && !offsets) {
                return row;
            }
        }
        labelledRows_ = true;
        for (qsizetype row = 0; row < cells_.rowCount(); ++row) {
            if (answerAfterPosition(row) || cells_.positionsIn(row) > 1) {
                inWords_ = answerAfterPosition(row);
                return row;
            }
        }
        return cells_.rowCount();
    }

    // Titles come before the data, but "NaN,L" just above it is an answer that has lost its
    // position.
    void refuseAnswerAbove(qsizetype firstData) const {
        const qsizetype row = firstData - 1;
        for (qsizetype column = 1; column < std::ssize(cells_.row(row)); ++column) {
            const Item& item = cells_.at({row, column});
            const bool named =
                item.sense == Sense::FirstPlayer || item.sense == Sense::SecondPlayer;
            if (item.is(Kind::Answer) && cells_.at({firstData, column}).is(Kind::Answer) &&
                !named && cells_.count(row, Kind::Text) <= 1 &&
                cells_.headingAt({row, 0}) == Sense::None &&
                cells_.headingAt({row, column}) == Sense::None) {
                cells_.fail(Cause::NoPosition,
                            {row, cells_.at({row, 0}).is(Kind::BadNumber) ? 0 : column});
            }
        }
    }

    void readHeader(qsizetype firstData) {
        header_ = firstData - 1;
        while (header_ >= 0 && (cells_.isEmptyRow(header_) || cells_.turnHeadedBy(header_))) {
            --header_;
        }
        for (qsizetype column = std::ssize(cells_.row(header_)) - 1; column >= 0; --column) {
            readHeading(column, firstData);
        }
        const bool grundy = cells_.options.kind ? cells_.options.kind == AnswerKind::Grundy
                                                : !inWords_ && !answerColumn_;
        if (grundy && grundyColumn_) {
            answerColumn_ = grundyColumn_;
            inWords_ = false;
        }
        layout_.grundyNamed = layout_.grundyNamed && grundy;
        refuseLosingHeading(firstData);
    }

    void readHeading(qsizetype column, qsizetype firstData) {
        const Sense heading = cells_.headingAt({header_, column});
        const Item& below = cells_.at({firstData, column});
        layout_.grundyNamed = layout_.grundyNamed || heading == Sense::GrundyHeading;
        // A title's words fall into columns by chance, so a heading must suit what is below it.
        if (heading == Sense::None || cells_.positionsIn(header_) > 0 ||
            column >= std::ssize(cells_.row(firstData)) || below.is(Kind::Text)) {
            return;
        }
        if (heading == Sense::TurnHeading && cells_.game.turnMatters && below.is(Kind::Number)) {
            turnColumn_ = column;
        } else if (heading == Sense::PositionHeading && below.isPosition() &&
                   cells_.positionsIn(firstData) > 1) {
            // In "n, logs" the n is only a count; in "length, length" both columns are heaps.
            if (positionColumns_.empty() || cells_.sheet.at({header_, column}).size() > 1) {
                positionColumns_.push_back(column);
            }
        } else if (heading == Sense::GrundyHeading && column > 0 && !below.is(Kind::Answer)) {
            grundyColumn_ = column;
        } else if (heading == Sense::OutcomeHeading && column > 0 &&
                   below.is(Kind::Answer) == inWords_) {
            answerColumn_ = column;
        }
    }

    // Under "losing?", true is a loss.
    void refuseLosingHeading(qsizetype firstData) const {
        for (qsizetype column = 1; column < std::ssize(cells_.row(header_)); ++column) {
            const Item& below = cells_.at({firstData, column});
            if (cells_.at({header_, column}).sense == Sense::Loss &&
                cells_.headingAt({header_, column - 1}) != Sense::None && !below.is(Kind::Text) &&
                !below.is(Kind::Blank) && below.letter != u'w' && below.letter != u'l') {
                cells_.fail(Cause::LosingHeading, {header_, column});
            }
        }
    }

    /// Whether a row starts with its number in a list, "2." or "Case 2:", or a data frame's index.
    bool isItemNumber(CellRef cell) const {
        const Item& item = cells_.at(cell);
        const Item& next = cells_.at({cell.row, cell.column + 1});
        const Count done = layout_.places.size();
        if (!item.is(Kind::Number) || !next.isPosition() ||
            cells_.count(cell.row, Kind::Answer) != 1 || item.numbers[0] - done > 1) {
            return false;
        }
        const bool unheaded =
            cells_.game.domain.shape == Domain::Shape::OneHeap &&
            cells_.headingAt({header_, 0}) == Sense::PositionHeading &&
            cells_.row(cell.row).size() == cells_.row(header_).size() + 1 &&
            cells_.at({cell.row, std::ssize(cells_.row(header_))}).is(Kind::Answer);
        return unheaded || next.is(Kind::List) || item.leads ||
               !cells_.sheet.at(cell).back().isDigit();
    }

    // "5: 4 W, 1 W, so L" has its answer last, and "3, 4: W" may be one position or two.
    void refuseUnclear(const Slot& slot) const {
        const bool reasoned = cells_.at(slot.cell).isPosition() && inWords_ &&
                              cells_.count(slot.cell.row, Kind::Answer) > 0;
        const Item& last = cells_.at({slot.cell.row, slot.cell.column - 1});
        const bool several = slot.heaps.size() > 1 && last.is(Kind::Number) && last.leads &&
                             !cells_.game.turnMatters &&
                             cells_.game.domain.shape == Domain::Shape::OneHeap;
        if (reasoned || several) {
            cells_.fail(Cause::UnclearRow, slot.origin);
        }
    }

    /// Where the answer to the position that starts at `from` is, or is missing.
    qsizetype answerColumn(CellRef from) const {
        const qsizetype size = std::ssize(cells_.row(from.row));
        const auto at = [&](qsizetype column) -> const Item& {
            return cells_.at({from.row, column});
        };
        if (answerColumn_ && from.column < *answerColumn_ && !at(*answerColumn_).is(Kind::Arrow) &&
            (size <= std::ssize(cells_.row(header_)) || !at(*answerColumn_).isPosition())) {
            return *answerColumn_;
        }
        qsizetype end = from.column;
        while (end < size && (at(end).isPosition() || at(end).is(Kind::Turn)) && !at(end).leads) {
            ++end;
        }
        const bool led = at(end).leads && !at(end).is(Kind::Text) && !at(end).is(Kind::Answer);
        if (led || at(end).is(Kind::Arrow)) {
            ++end;
        } else if (!inWords_) {
            const bool open = end - from.column < 2 || !at(end - 1).is(Kind::Number);
            return open ? end : end - 1;
        }
        // Words such as "metres" and empty columns may stand between a position and its answer.
        qsizetype word = end;
        while (word < size &&
               (at(word).is(Kind::Text) || at(word).is(Kind::Turn) ||
                (at(word).is(Kind::Blank) && cells_.sheet.at({from.row, word}) != u'?'))) {
            ++word;
        }
        if (at(word).is(Kind::Answer)) {
            return word;
        }
        // A 1 or 0 among answers in words.
        return !led && end == size && end - from.column == 2 &&
                       cells_.game.domain.shape == Domain::Shape::OneHeap
                   ? end - 1
                   : end;
    }

    /// Whether the header shows that a number is an index or a remark, and no part of the position.
    bool isOtherColumn(CellRef from, CellRef cell) const {
        if (positionColumns_.empty() || from.column > positionColumns_.back() ||
            cells_.row(cell.row).size() != cells_.row(header_).size()) {
            return false;
        }
        return std::ranges::count(positionColumns_, cell.column) == 0 &&
               (cell.column < positionColumns_.back() ||
                !cells_.at({header_, cell.column}).is(Kind::Blank));
    }

    Slot slotFrom(CellRef from, qsizetype answer) {
        Slot slot{{from.row, answer}, {}, std::nullopt, from};
        for (CellRef cell = from; cell.column < answer; ++cell.column) {
            const Item& item = cells_.at(cell);
            if (item.is(Kind::BadNumber)) {
                cells_.fail(Cause::NoPosition, cell);
            } else if (item.is(Kind::Turn) ||
                       (cell.column == turnColumn_ && item.is(Kind::Number))) {
                slot.turn = item.numbers.front();
            } else if (item.isPosition() && isOtherColumn(from, cell)) {
                ignore(cell);
            } else if (item.isPosition()) {
                slot.heaps.insert(slot.heaps.end(), item.numbers.begin(), item.numbers.end());
                layout_.grundyNamed = layout_.grundyNamed || item.sense == Sense::GrundyHeading;
            }
        }
        return slot;
    }

    void ignore(CellRef cell) { layout_.firstIgnored = layout_.firstIgnored.value_or(cell); }

    CellRef nextPosition(CellRef cell) const {
        while (cell.column < std::ssize(cells_.row(cell.row)) && !cells_.at(cell).isPosition() &&
               !cells_.at(cell).is(Kind::Turn)) {
            ++cell.column;
        }
        return cell;
    }

    // "0: L W L W W" above "5: …" is a table wrapped into rows.
    qsizetype wrappedLength(const Slot& slot) const {
        qsizetype length = 0;
        while (cells_.at({slot.cell.row, slot.cell.column + length}).is(Kind::Answer) ||
               cells_.sheet.at({slot.cell.row, slot.cell.column + length}) == u'?') {
            ++length;
        }
        return slot.heaps.size() == 1 && (length > 2 || wrapped_) ? length : 1;
    }

    void readRow(qsizetype row) {
        CellRef cell = nextPosition({row, 0});
        cell.column += isItemNumber(cell) ? 1 : 0;
        while (true) {
            Slot slot = slotFrom(cell, answerColumn(cell));
            refuseUnclear(slot);
            const qsizetype length = wrappedLength(slot);
            wrapped_ = wrapped_ || length > 1;
            layout_.places.push_back(slot);
            for (qsizetype more = 1; more < length; ++more) {
                ++slot.cell.column;
                ++slot.heaps.front();
                layout_.places.push_back(slot);
            }
            cell = {row, slot.cell.column + 1};
            while (cell.column < std::ssize(cells_.row(row)) && cells_.at(cell).is(Kind::Blank)) {
                ++cell.column;
            }
            if (cell.column >= std::ssize(cells_.row(row))) {
                return;
            }
            if (!startsAnotherPair(cell)) {
                ignore(cell);
                return;
            }
        }
    }

    bool startsAnotherPair(CellRef cell) const {
        const Item& item = cells_.at(cell);
        const bool headed = answerColumn_ && !cells_.at({header_, cell.column}).is(Kind::Blank) &&
                            cells_.headingAt({header_, cell.column}) != Sense::PositionHeading;
        return item.isPosition() && !headed &&
               (item.leads ||
                cells_.at({cell.row, cell.column + 1}).is(inWords_ ? Kind::Answer : Kind::Number));
    }

    const Cells& cells_;
    Layout layout_;
    bool inWords_ = false;
    bool labelledRows_ = false;
    bool wrapped_ = false;
    qsizetype header_ = -1;
    /// From right to left.
    std::vector<qsizetype> positionColumns_;
    std::optional<qsizetype> turnColumn_;
    std::optional<qsizetype> answerColumn_;
    std::optional<qsizetype> grundyColumn_;
};

} // namespace

Layout findPairs(const Cells& cells) {
    return PairsReader(cells).read();
}

} // namespace lastmove
