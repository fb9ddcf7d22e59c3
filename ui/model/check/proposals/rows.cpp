#include "ui/model/check/proposals/rows.h"

#include <algorithm>

namespace lastmove::check::reader {

using Kind = Item::Kind;
using About = ReadingQuestion::About;

void Rows::headWith(int row) {
    columns_ = columnsUnder(mapping_, row, context_);
    mapping_.giveRow(row, CellRole::Heading);
    // What the heading of any other column says of the game holds for the answers too.
    for (const Column& column : columns_) {
        const Ask& ask = column.ask;
        if (!holdsAnswers(column.role) && column.role != CellRole::Turn) {
            const bool namesTurn = ask.turn || (ask.hintsAtTurn && column.role == CellRole::Heap);
            if (namesTurn || isOtherGame(ask, mapping_.game, mapping_.options.turn)) {
                mapping_.titles.push_back({.row = row, .doubtsAll = true});
            }
        }
    }
}

const Column& Rows::columnOf(CellRef cell) const {
    static const Column unheaded;
    return cell.column < std::ssize(columns_) ? columns_[static_cast<std::size_t>(cell.column)]
                                              : unheaded;
}

const Item& Rows::nextAfter(CellRef cell) const {
    do {
        ++cell.column;
    } while (cell.column < cells_.sheet.widthOf(cell.row) && cells_.at(cell).is(Kind::Blank));
    return cells_.at(cell);
}

bool Rows::isUnderHeadings(int row) const {
    for (CellRef cell{row, 0}; cell.column < std::ssize(columns_); ++cell.column) {
        const Column& column = columnOf(cell);
        const bool mayHoldPosition =
            column.role == CellRole::Heap || (column.role == CellRole::None && cell.column == 0);
        if (mayHoldPosition && cells_.at(cell).is(Kind::Position)) {
            return true;
        }
    }
    return false;
}

bool Rows::startsWithPosition(int row) const {
    bool afterText = false;
    for (const CellRef cell : cells_.filledIn(row)) {
        const Item& item = cells_.at(cell);
        const Item& next = nextAfter(cell);
        // "n = 1 to 12" is a title.
        if (item.shape == Written::Shape::Range && (next.is(Kind::Blank) || next.isFiller)) {
            return false;
        }
        if (item.is(Kind::Position, Kind::BadNumber) ||
            (item.is(Kind::Date) && next.is(Kind::Answer))) {
            return !afterText || cells_.count(row, Kind::Answer) > 0 || next.is(Kind::Position);
        }
        if ((item.is(Kind::Numbering) || holdsQuestion(cells_, cell)) &&
            (next.is(Kind::Answer) || next.isNumber())) {
            return true;
        }
        if (item.is(Kind::Answer) && mapping_.chosenFor(cell.column) == nullptr) {
            return false;
        }
        afterText = afterText || item.is(Kind::Text, Kind::Note);
    }
    return false;
}

CellRole Rows::givenRoleOf(CellRef cell) const {
    const CellRole chosen = mapping_.chosenRoleOf(cell.column);
    // In rows of different lengths, an answer comes in a column where others have a heap.
    if (chosen == CellRole::Heap && columns_.empty() && cells_.at(cell).is(Kind::Answer)) {
        return CellRole::None;
    }
    return chosen == CellRole::None ? columnOf(cell).role : chosen;
}

CellRole Rows::askAbout(CellRef cell, std::initializer_list<CellRole> roles) {
    const bool isFirstNumber =
        !record_.hasPosition() && cells_.at(cell).is(Kind::Position, Kind::Numbering);
    mapping_.askAboutColumn(isFirstNumber ? About::Numbers : About::Column, cell,
                            columnOf(cell).heading, roles);
    return CellRole::None;
}

CellRole Rows::roleOfHeadedNumber(CellRef cell) {
    using enum CellRole;
    if (!record_.hasPosition()) {
        return askAbout(cell, {NotMarked, Heap, Turn});
    }
    if (std::ranges::count(columns_, Outcome, &Column::role) > 0 ||
        nextAfter(cell).is(Kind::Answer)) {
        return askAbout(cell, {NotMarked, Turn, Heap, Grundy, Move, Left});
    }
    return askAbout(cell, {Outcome, Losing, Grundy, Move, NotMarked});
}

CellRole Rows::roleOfNumber(CellRef cell) {
    using enum CellRole;
    const Item& item = cells_.at(cell);
    const Item& before = cells_.at({cell.row, cell.column - 1});
    const Item& next = nextAfter(cell);
    if (cell.column < std::ssize(columns_)) {
        return roleOfHeadedNumber(cell);
    }
    if (record_.isAnswered()) {
        const bool hasOwnAnswer = item.ending != 0 || next.is(Kind::Answer) ||
                                  (!item.isNumber() && next.is(Kind::Position, Kind::Note));
        return hasOwnAnswer ? Heap : askAbout(cell, {Move, Left, Grundy, NotMarked});
    }
    const bool isLast = !next.is(Kind::Position) && !next.mayBeAnswer() &&
                        mapping_.chosenFor(cell.column + 1) == nullptr;
    const bool isLedTo = before.ending != 0 && (record_.ask() || !next.is(Kind::Answer));
    if (!record_.hasPosition() || !item.isNumber() || !(isLast || isLedTo)) {
        return Heap;
    }
    // "13 → 12" may be a move.
    const bool isKindKnown = mapping_.options.kind || context_.ask.kind != None || record_.ask();
    if (before.is(Kind::Arrow) && cells_.numberAt(cell) > 1 && !isKindKnown) {
        return askAbout(cell, {Grundy, Left, Move});
    }
    return Outcome;
}

CellRole Rows::roleOfAnswer(CellRef cell) {
    using enum CellRole;
    const Saying& saying = cells_.at(cell).saying;
    const Saying* first = record_.saying();
    if (!columnOf(cell).heading.isEmpty()) {
        return askAbout(cell, {Outcome, Losing, NotMarked});
    }
    if (first == nullptr) {
        return Outcome;
    }
    // A tick after an answer marks it.
    if (saying.isTick && !first->isTick) {
        return NotMarked;
    }
    // "L Boaz" says one thing twice, but "Boaz loses" and "win no" do not.
    if (saying.standsAlone() || (first->isTick && saying.outcome) ||
        (first->standsAlone() && !saying.agrees && !saying.isBareName()) ||
        (saying.isBareName() && first->players == 0 && !first->agrees)) {
        return Outcome;
    }
    if (mapping_.game.turnMatters && columns_.empty()) {
        mapping_.ask({About::Grid,
                      cell,
                      {},
                      {{{{"rows", "chips"}}},
                       {{{"rows", "turns"}}},
                       mapping_.choiceOf(cell.column, NotMarked)}});
        return None;
    }
    return askAbout(cell, {Outcome, Losing, NotMarked});
}

CellRole Rows::roleOfText(CellRef cell) {
    using enum CellRole;
    const Item& item = cells_.at(cell);
    const Item& next = nextAfter(cell);
    if (!columnOf(cell).heading.isEmpty()) {
        return NotMarked;
    }
    if (!record_.hasPosition() && holdsQuestion(cells_, cell)) {
        return Heap;
    }
    if (item.isFiller &&
        (record_.isAnswered() || !record_.hasPosition() || next.is(Kind::Answer))) {
        return Heading;
    }
    // After an arrow, W or L may be about where the working leads.
    const bool namesWinner =
        next.saying.players != 0 && next.saying.outcome != lastmove::Outcome::Loss;
    const bool concludes = item.ending == u'=' || item.ending == u'∴' ||
                           (item.ending == u'→' && item.is(Kind::Text) && namesWinner);
    const bool isAside =
        item.is(Kind::Note) && item.ending == 0 && cells_.sheet.view(cell).startsWith(u'(');
    if (record_.isAnswered() ? item.is(Kind::Note) || item.isWorking : concludes || isAside) {
        return NotMarked;
    }
    if (record_.isAnswered() || !record_.hasPosition() ||
        cells_.count(cell.row, Kind::Answer) > 0 || next.isNumber()) {
        return askAbout(cell, {NotMarked});
    }
    return item.isWord ? Outcome : None;
}

CellRole Rows::shownRoleOf(CellRef cell) {
    using enum CellRole;
    switch (cells_.at(cell).kind) {
    case Kind::Position:
        return roleOfNumber(cell);
    case Kind::Answer:
        return roleOfAnswer(cell);
    case Kind::Text:
    case Kind::Note:
        return roleOfText(cell);
    case Kind::Turn:
        return Turn;
    case Kind::Value:
        return Grundy;
    case Kind::Move:
        // Before its answer, a move may be what the answer is about.
        return !record_.isAnswered() && cells_.count(cell.row, Kind::Answer) > 0
                   ? askAbout(cell, {Move, NotMarked})
                   : Move;
    case Kind::Numbering:
        // In "3. W", the 3 is more likely the question than its position.
        return nextAfter(cell).is(Kind::Answer) || cells_.filledIn(cell.row).size() == 2
                   ? askAbout(cell, {Heap})
                   : Heading;
    case Kind::Arrow:
        // In "8 → 7 L", the answer could be about either.
        return cells_.at({cell.row, cell.column + 2}).is(Kind::Answer) ? None : Heading;
    case Kind::Ellipsis:
        return NotMarked;
    default:
        return Heap;
    }
}

Ask Rows::askAt(CellRef cell, CellRole role) const {
    const Column& column = columnOf(cell);
    Ask ask = column.role == CellRole::None ? context_.ask : column.ask;
    // A title's "Grundy values" or "Winning moves" is about the numbers below it, and no others.
    if (column.role == CellRole::None && cells_.at(cell).is(Kind::Answer) &&
        !cells_.at(cell).saying.agrees && ask.kind != CellRole::Outcome) {
        ask = {};
    }
    // In "g(4) = 2, W", the position's own words are about the first answer alone.
    if (record_.ask() && !record_.isAnswered() &&
        (column.role == CellRole::None || ask.isNeutral())) {
        ask = *record_.ask();
    }
    if (mapping_.chosenFor(cell.column) != nullptr || role != CellRole::Outcome) {
        return withRole(ask, role);
    }
    return ask;
}

void Rows::propose(int row) {
    const int width = std::max(cells_.sheet.widthOf(row), static_cast<int>(columns_.size()));
    for (CellRef cell{row, 0}; cell.column < width; ++cell.column) {
        const CellRole given = givenRoleOf(cell);
        if (given == CellRole::None && cells_.at(cell).is(Kind::Blank)) {
            continue;
        }
        const CellRole role = given == CellRole::None ? shownRoleOf(cell) : given;
        mapping_.give(cell, role);
        if (role == CellRole::Heap) {
            record_.addHeap(cell, given != CellRole::None);
        } else if (role == CellRole::Turn) {
            record_.addTurn(cell);
        } else if (holdsAnswers(role)) {
            record_.addAnswer(cell, askAt(cell, role));
        }
    }
    record_.close(row);
}

} // namespace lastmove::check::reader
