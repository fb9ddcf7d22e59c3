#include "ui/model/check/proposals/record.h"

#include "ui/model/text/position_reader.h"

#include <QRegularExpression>

#include <algorithm>

namespace lastmove::check::reader {
namespace {

using Kind = Item::Kind;
using Shape = Written::Shape;

InputError numberErrorIn(const QString& cell) {
    const QString text =
        cell.section(u'=', -1, -1, QString::SectionSkipEmpty).remove(u':').trimmed();
    const auto read = attempt([&] { return readHeaps(text, {}); });
    const auto* error = std::get_if<InputError>(&read);
    return error != nullptr ? *error : InputError(InputError::Cause::LoneThousands, {}, text);
}

bool hasSpacedThousands(const QString& cell) {
    static const QRegularExpression spaced(R"(\A\d{1,3}(\p{Zs}\d{3})+\z)");
    return cell.contains(spaced);
}

} // namespace

bool holdsQuestion(const Cells& cells, CellRef cell) {
    if (!cells.at(cell).is(Kind::Text) || cells.at(cell).isWord) {
        return false;
    }
    const Heading heading = cells.headingAt(cell);
    return heading.isKnown() && heading.positions.size() == 1 && heading.starter == 0 &&
           !heading.mostTaken && !heading.has(Sense::Misere);
}

const Saying* Record::saying() const {
    for (const auto& [cell, ask] : answers_) {
        if (mapping_.cells.at(cell).is(Kind::Answer)) {
            return &mapping_.cells.at(cell).saying;
        }
    }
    return nullptr;
}

void Record::addHeap(CellRef cell, bool isHeaded) {
    const Cells& cells = mapping_.cells;
    const Item& item = cells.at(cell);
    if (item.is(Kind::Date)) {
        throw AnswerError(AnswerError::Cause::TurnedIntoDate).at(cells.sheet, cell);
    }
    const bool mayBeThousands = item.shape == Shape::Group && !mapping_.hasManyHeaps() &&
                                hasSpacedThousands(cells.sheet.at(cell));
    if (item.is(Kind::BadNumber) || mayBeThousands) {
        throw AnswerError(numberErrorIn(cells.sheet.at(cell))).at(cells.sheet, cell);
    }
    if (isAnswered() && hasPosition() && answers_.back().first > heapCells_.back()) {
        close(cell.row);
    }
    const bool isQuestion = holdsQuestion(cells, cell);
    if (!item.is(Kind::Position, Kind::Numbering) && !isQuestion) {
        isUnread_ |= !item.is(Kind::Blank);
        return;
    }
    Written written = isQuestion ? cells.headingAt(cell).positions.front() : cells.positionAt(cell);
    if (item.asks || isQuestion) {
        const Heading heading = cells.headingAt(cell);
        ask_ = under(context_.ask, askOf(heading));
        position_.turn = heading.turn ? heading.turn : position_.turn;
    }
    const Item& before = cells.at({cell.row, cell.column - 1});
    if (hasPosition() && before.ending == u'∴') {
        // "8: cut 1, so 8 is a win"
        isUnread_ |= written.heaps != position_.heaps;
        return;
    }
    if (hasPosition() && before.asks && before.ending == u'=' && item.asks) {
        chained_.push_back(std::exchange(position_, {}));
        heapCells_.clear();
    }
    if (hasPosition()) {
        // Only bare numbers are joined with no heading to say so.
        const bool areBare = item.isNumber() && cells.at(heapCells_.back()).isNumber();
        isUnread_ |= written.shape == Shape::Range || position_.shape == Shape::Range;
        joined_.isInDoubt |= !areBare && (!isHeaded || unheaded_);
        written.heaps.insert(written.heaps.begin(), position_.heaps.begin(), position_.heaps.end());
        written.shape = Shape::Stated;
    }
    written.turn = written.turn ? written.turn : position_.turn;
    position_ = std::move(written);
    heapCells_.push_back(cell);
    if (!isHeaded && !unheaded_) {
        unheaded_ = cell;
    }
}

void Record::addTurn(CellRef cell) {
    const Item& item = mapping_.cells.at(cell);
    if (isAnswered() && position_.turn) {
        close(cell.row);
    }
    if (item.is(Kind::Turn) ||
        (item.is(Kind::Position) && mapping_.cells.positionAt(cell).heaps.size() == 1)) {
        position_.turn = mapping_.cells.numberAt(cell);
    } else {
        isUnread_ = true;
    }
}

void Record::addAnswer(CellRef cell, Ask ask) {
    // In "result, n, result, n", each answer opens its record.
    if (isAnswered() && hasPosition() && answers_.front().first < heapCells_.front() &&
        answers_.front().second.kind == ask.kind) {
        close(cell.row);
    }
    answers_.emplace_back(cell, std::move(ask));
}

void Record::noteJoined() {
    const Count number = position_.heaps.front();
    if (joined_.records++ == 0) {
        joined_.firstCells = heapCells_;
        joined_.firstUnheaded = *unheaded_;
    } else {
        joined_.firstCountsRows &= number == joined_.nextNumber;
    }
    joined_.isInDoubt |= saying() == nullptr;
    joined_.nextNumber = number + 1;
    joined_.sameWidth &= heapCells_.size() == joined_.firstCells.size();
    joined_.firstCountsHeaps &= number + 1 == position_.heaps.size();
    joined_.lastColumn = std::max(joined_.lastColumn, heapCells_.back().column);
}

void Record::addToMapping(int row) {
    const Cells& cells = mapping_.cells;
    const std::optional<bool> groupsEach = mapping_.options.groupsEach;
    ++records_;
    if (heapCells_.size() > 1 && unheaded_) {
        noteJoined();
    }
    if (position_.shape == Shape::Listing && !groupsEach && !mapping_.hasManyHeaps()) {
        mapping_.askAboutGroup(heapCells_.front(), cells.sheet.at(heapCells_.front()));
    }
    if (!isAnswered()) {
        answers_.emplace_back(CellRef{row, cells.filledIn(row).back().column + 1}, context_.ask);
    }
    std::ranges::move(spread(std::move(position_), groupsEach.value_or(false)),
                      std::back_inserter(chained_));
    for (const auto& [cell, ask] : answers_) {
        // Of two columns of ticks, one is always blank.
        if (ask.about && cells.at(cell).is(Kind::Blank) && hasFilledAnswer()) {
            continue;
        }
        for (Written each : chained_) {
            if (!each.turn && !ask.turn && each.heaps.size() == 1) {
                each.turn = context_.turn;
            }
            mapping_.addAnswer(cell, mapping_.indexOf(ask), std::move(each));
        }
    }
}

bool Record::hasFilledAnswer() const {
    return std::ranges::any_of(answers_, [&](const auto& answer) {
        return !mapping_.cells.at(answer.first).is(Kind::Blank);
    });
}

void Record::close(int row) {
    if (hasPosition() && !isUnread_) {
        addToMapping(row);
    } else if (hasPosition() || hasFilledAnswer()) {
        mapping_.cannotRead(row);
    }
    position_ = {};
    chained_.clear();
    heapCells_.clear();
    answers_.clear();
    ask_.reset();
    unheaded_.reset();
    isUnread_ = false;
}

void Record::askAboutJoinedNumbers() {
    using enum CellRole;
    const bool isRegular =
        joined_.records == records_ &&
        (joined_.sameWidth || joined_.firstCountsRows || joined_.firstCountsHeaps);
    // One line has no columns, and where heaps come in any number, uneven rows can be nothing else.
    const bool isOnlyShape = records_ == 1 || (mapping_.hasManyHeaps() && !isRegular);
    if (joined_.records == 0 || (isOnlyShape && !joined_.isInDoubt)) {
        return;
    }
    const CellRef cell = joined_.firstUnheaded;
    const int first = joined_.firstCells[0].column;
    const auto both = [&](CellRole one, CellRole other) {
        return ReadingChoice{mapping_.choiceOf(first, one).settings +
                             mapping_.choiceOf(joined_.firstCells[1].column, other).settings};
    };
    std::vector<ReadingChoice> choices{mapping_.choiceOf(cell.column, NotMarked)};
    if (mapping_.game.turnMatters) {
        choices.insert(choices.begin(), {both(Heap, Turn), both(Turn, Heap)});
    } else {
        choices.emplace_back();
        for (int column = first; column <= joined_.lastColumn; ++column) {
            choices.back().settings << mapping_.choiceOf(column, Heap).settings;
        }
    }
    if (cell.column == first) {
        choices.push_back(both(Heap, mapping_.game.hasGrundyValues() ? Grundy : NotMarked));
        choices.push_back(both(Heap, mapping_.hasManyHeaps() ? NotMarked : Move));
    }
    mapping_.ask({ReadingQuestion::About::Numbers, cell, {}, std::move(choices)});
}

} // namespace lastmove::check::reader
