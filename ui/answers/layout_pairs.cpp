// The commonest form: each row holds a position and then its answer, perhaps several times over.

#include "ui/answers/layout.h"
#include "ui/answers/pairs_plan.h"

#include <algorithm>

namespace lastmove {
namespace {

using Cause = AnswerError::Cause;
using Kind = Item::Kind;
using Sense = Item::Sense;

class PairsReader {
public:
    explicit PairsReader(const Cells& cells) : cells_(cells), plan_(planPairs(cells)) {}

    Layout read() {
        layout_.grundyNamed = plan_.grundyNamed;
        layout_.winnerNamed = plan_.answerColumn &&
                              cells_.at({plan_.header, *plan_.answerColumn}).sense == Sense::Win;
        for (qsizetype row = 0; row < cells_.rowCount(); ++row) {
            isData(row) ? readRow(row) : cells_.skipRow(layout_, row);
        }
        return std::move(layout_);
    }

private:
    bool isData(qsizetype row) const {
        return row >= plan_.firstData && (startsWithPosition(cells_, row) ||
                                          (plan_.inWords && cells_.hasAnswerAfterPosition(row)) ||
                                          (plan_.labelledRows && cells_.positionsIn(row) > 1));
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
        // Below "n, moves to", one row's list of moves is no more a position than the first row's
        // move.
        if (!cells_.at({plan_.firstData, cell.column + 1}).is(Kind::List) && next.is(Kind::List) &&
            isOtherColumn(cell, {cell.row, cell.column + 1}) &&
            cells_.game.domain.shape == Domain::Shape::OneHeap) {
            return false;
        }
        const bool unheaded =
            cells_.game.domain.shape == Domain::Shape::OneHeap &&
            cells_.headingAt({plan_.header, 0}) == Sense::PositionHeading &&
            cells_.row(cell.row).size() == cells_.row(plan_.header).size() + 1 &&
            cells_.at({cell.row, std::ssize(cells_.row(plan_.header))}).is(Kind::Answer);
        return unheaded || next.is(Kind::List) || item.leads ||
               !cells_.sheet.at(cell).back().isDigit();
    }

    // "5: 4 W, 1 W, so L" has its answer last, and "3, 4: W" may be one position or two.
    void refuseUnclear(const Slot& slot) const {
        const bool reasoned = cells_.at(slot.cell).isPosition() && plan_.inWords &&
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
        if (plan_.answerColumn && from.column < *plan_.answerColumn &&
            !at(*plan_.answerColumn).is(Kind::Arrow) &&
            (size <= std::ssize(cells_.row(plan_.header)) ||
             !at(*plan_.answerColumn).isPosition())) {
            return *plan_.answerColumn;
        }
        qsizetype end = from.column;
        while (end < size && (at(end).isPosition() || at(end).is(Kind::Turn)) && !at(end).leads) {
            ++end;
        }
        const bool led = at(end).leads && !at(end).is(Kind::Text) && !at(end).is(Kind::Answer);
        if (led || at(end).is(Kind::Arrow)) {
            ++end;
        } else if (!plan_.inWords) {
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
        if (plan_.positionColumns.empty() || from.column > plan_.positionColumns.back() ||
            cells_.row(cell.row).size() != cells_.row(plan_.header).size()) {
            return false;
        }
        return std::ranges::count(plan_.positionColumns, cell.column) == 0 &&
               (cell.column < plan_.positionColumns.back() ||
                !cells_.at({plan_.header, cell.column}).is(Kind::Blank));
    }

    Slot slotFrom(CellRef from, qsizetype answer) {
        Slot slot{{from.row, answer}, {}, std::nullopt, from};
        for (CellRef cell = from; cell.column < answer; ++cell.column) {
            const Item& item = cells_.at(cell);
            if (item.is(Kind::BadNumber)) {
                cells_.fail(Cause::NoPosition, cell);
            } else if (item.is(Kind::Turn) ||
                       (cell.column == plan_.turnColumn && item.is(Kind::Number))) {
                slot.turn = item.numbers.front();
            } else if (item.isPosition() && isOtherColumn(from, cell)) {
                layout_.ignore(cell);
            } else if (item.isPosition()) {
                slot.heaps.insert(slot.heaps.end(), item.numbers.begin(), item.numbers.end());
                layout_.grundyNamed = layout_.grundyNamed || item.sense == Sense::GrundyHeading;
            }
        }
        return slot;
    }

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
                layout_.ignore(cell);
                return;
            }
        }
    }

    bool startsAnotherPair(CellRef cell) const {
        const Item& item = cells_.at(cell);
        const bool headed = plan_.answerColumn &&
                            !cells_.at({plan_.header, cell.column}).is(Kind::Blank) &&
                            cells_.headingAt({plan_.header, cell.column}) != Sense::PositionHeading;
        return item.isPosition() && !headed &&
               (item.leads || cells_.at({cell.row, cell.column + 1})
                                  .is(plan_.inWords ? Kind::Answer : Kind::Number));
    }

    const Cells& cells_;
    PairsPlan plan_;
    Layout layout_;
    bool wrapped_ = false;
};

} // namespace

Layout findPairs(const Cells& cells) {
    return PairsReader(cells).read();
}

} // namespace lastmove
