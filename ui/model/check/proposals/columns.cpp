#include "ui/model/check/proposals/columns.h"

#include <algorithm>

namespace lastmove::check::reader {
namespace {

using enum Sense;
using Kind = Item::Kind;

/// A column, with what stands in it near the top.
struct Candidate : Column {
    int index = 0;
    Heading words;
    bool isChosen = false;
    int numbers = 0;
    int answers = 0;
    /// Whether its numbers count the rows, from 0 or 1.
    bool countsRows = true;
};

void sample(const Mapping& mapping, int row, Candidate& column) {
    constexpr int rowsSampled = 200;
    const Cells& cells = mapping.cells;
    Count next = 0;
    CellRef cell{mapping.nextRow(row), column.index};
    for (int seen = 0; seen < rowsSampled && cells.count(cell.row, Kind::Position) > 0; ++seen) {
        column.answers += cells.at(cell).mayBeAnswer() ? 1 : 0;
        if (cells.at(cell).is(Kind::Position, Kind::Numbering)) {
            const Count number = cells.numberAt(cell);
            column.countsRows &= column.numbers++ == 0 ? number <= 1 : number == next;
            next = number + 1;
        }
        cell.row = mapping.nextRow(cell.row);
    }
}

Candidate candidateAt(const Mapping& mapping, CellRef cell, const Context& context) {
    const Heading words = mapping.cells.headingAt(cell);
    Candidate column{{roleNamedBy(words, mapping.game), under(context.ask, askOf(words)),
                      mapping.cells.sheet.at(cell)},
                     cell.column,
                     words,
                     mapping.chosenFor(cell.column) != nullptr};
    sample(mapping, cell.row, column);
    if (column.isChosen) {
        column.role = mapping.chosenRoleOf(cell.column);
        column.ask = withRole(column.ask, column.role);
    } else if (column.role == CellRole::Heap && column.answers > column.numbers) {
        // "State" may head the positions, or what they are.
        column.role = CellRole::Outcome;
    } else if (column.role == CellRole::Turn && column.answers > column.numbers) {
        column.role = CellRole::None;
    }
    return column;
}

/// Whether each row's number in one column is how many heaps it has in the next.
bool countsHeaps(const Mapping& mapping, CellRef heading) {
    const Cells& cells = mapping.cells;
    CellRef heaps{mapping.nextRow(heading.row), heading.column + 1};
    for (; cells.at(heaps).is(Kind::Position); heaps.row = mapping.nextRow(heaps.row)) {
        if (cells.numberAt({heaps.row, heading.column}) != cells.positionAt(heaps).heaps.size()) {
            return false;
        }
    }
    return true;
}

/// "heap A" or "length 2"
bool namesOneOfSeveral(const Heading& heading) {
    const bool endsInLetter = heading.lastWord.letter != 0 && heading.firstWord.is(Heap);
    const bool isCounted =
        heading.isKnown() && (!heading.positions.empty() || heading.has(First, Second));
    return (endsInLetter || isCounted) && heading.has(Heap, Variable) &&
           !heading.has(Win, Loss, Result, Move);
}

bool has(const std::vector<Candidate>& columns, CellRole role) {
    return std::ranges::find(columns, role, &Candidate::role) != columns.end();
}

/// Where no heading names a role that the sheet needs, only one column may be able to have it.
void takeOnlyShape(std::vector<Candidate>& columns, CellRole role, int Candidate::* holds) {
    const auto isAble = [&](const Candidate& each) {
        return each.role == CellRole::None && each.*holds > 0;
    };
    if (has(columns, role) || std::ranges::count_if(columns, isAble) != 1) {
        return;
    }
    Candidate& only = *std::ranges::find_if(columns, isAble);
    const bool namesOther = role == CellRole::Heap
                                ? only.words.has(Index, Turn, Move, Grundy)
                                : only.words.isKnown() && !only.heading.isEmpty() &&
                                      only.words.players() == 0 && !only.words.has(Homework);
    if (!namesOther) {
        only.role = role;
    }
}

/// Two columns side by side are two heaps only where their headings say so.
void doubtSecondHeap(const Mapping& mapping, int row, Candidate& left, Candidate& right) {
    if (left.role != CellRole::Heap || right.role != CellRole::Heap || left.isChosen ||
        right.isChosen || (namesOneOfSeveral(left.words) && namesOneOfSeveral(right.words))) {
        return;
    }
    if (countsHeaps(mapping, {row, left.index})) {
        left.role = CellRole::NotMarked;
        return;
    }
    right.role = CellRole::None;
    if (!namesOneOfSeveral(left.words) && left.words.firstWord.letter != u'n') {
        left.role = CellRole::None;
    }
}

/// With one column for wins and one for losses, an x picks the column.
void readCrossesAsTicks(std::vector<Candidate>& columns) {
    for (std::size_t index = 1; index < columns.size(); ++index) {
        Ask& left = columns[index - 1].ask;
        Ask& right = columns[index].ask;
        if (left.about && right.about &&
            (left.about == right.about) != (left.players == right.players)) {
            left.keys["x"] = right.keys["x"] = {.agrees = true};
        }
    }
}

/// "Can take" between the chips and the answer is more likely what the turn allows.
void doubtMoveBeforeAnswer(std::vector<Candidate>& columns) {
    const auto answers = std::ranges::find(columns, CellRole::Outcome, &Candidate::role);
    for (auto each = columns.begin(); each != columns.end(); ++each) {
        const bool isBefore = each < answers && answers != columns.end();
        if (each->role == CellRole::Move && !each->isChosen && !each->words.has(Win) &&
            (isBefore || each->words.has(Limit, UpTo))) {
            each->role = CellRole::None;
        }
    }
}

void settleBeforePosition(Candidate& column) {
    if (column.heading.isEmpty() && column.countsRows && column.numbers > 0) {
        column.role = CellRole::NotMarked;
    } else if (column.role == CellRole::Move && !column.words.has(Win)) {
        // It may be the move that led to the position.
        column.role = CellRole::None;
    }
}

} // namespace

CellRole roleNamedBy(const Heading& heading, const Game& game) {
    const CellRole kind = askOf(heading).kind;
    if (namesOneOfSeveral(heading)) {
        return CellRole::Heap;
    }
    if (isWorking(heading)) {
        return CellRole::NotMarked;
    }
    // "Leaves" alone may list all that can be left.
    const bool listsOptions = kind == CellRole::Left && !heading.has(Win, Move);
    if (!heading.isKnown() || !heading.positions.empty() || listsOptions) {
        return CellRole::None;
    }
    if (kind != CellRole::None || heading.has(Result)) {
        return kind == CellRole::None ? CellRole::Outcome : kind;
    }
    if (heading.has(Turn)) {
        return game.turnMatters ? CellRole::Turn : CellRole::None;
    }
    if ((heading.has(Index) && !heading.has(Unit, Heap)) || heading.firstWord.isSign(u"#")) {
        return heading.has(Unit, Heap) ? CellRole::Heap : CellRole::NotMarked;
    }
    return heading.has(Variable, Unit, Heap) && heading.players() == 0 && !heading.has(Summary)
               ? CellRole::Heap
               : CellRole::None;
}

bool isHeadingRow(const Mapping& mapping, int row) {
    constexpr std::size_t mostColumns = 1'000;
    const Cells& cells = mapping.cells;
    const int below = mapping.nextRow(row);
    const std::vector<CellRef> filled = cells.filledIn(row);
    const bool hasBlankCorner = cells.at({below, filled.front().column - 1}).is(Kind::Position);
    if (filled.size() > mostColumns || cells.count(below, Kind::Position) == 0 ||
        (filled.size() < 2 && !hasBlankCorner)) {
        return false;
    }
    bool namesPosition = false;
    bool looksAnswered = false;
    for (const CellRef cell : filled) {
        const Item& item = cells.at(cell);
        const Item& under = cells.at({below, cell.column});
        const bool namesHeap = item.shape == Written::Shape::Named &&
                               (under.isNumber() || (namesPosition && under.is(Kind::Blank)));
        if (item.is(Kind::BadNumber, Kind::Numbering, Kind::Date) ||
            (item.is(Kind::Position) && !namesHeap)) {
            return false;
        }
        const Heading heading = cells.headingAt(cell);
        const bool mayBePosition = under.is(Kind::Position) && !namesHeap &&
                                   !heading.positions.empty() &&
                                   !heading.firstWord.is(Variable, Heap);
        looksAnswered |= mayBePosition;
        if (heading.isNumbered && cell == filled.front()) {
            return false;
        }
        namesPosition |=
            !under.mayBeAnswer() && roleNamedBy(heading, mapping.game) == CellRole::Heap;
        looksAnswered |= item.is(Kind::Answer) && under.is(Kind::Answer) && !heading.has(Who) &&
                         !under.saying.agrees &&
                         (item.saying.letter == 0) == (under.saying.letter == 0);
    }
    // "seven L" is an answer whose position cannot be read.
    const bool coversRow = 2 * filled.size() >= cells.filledIn(below).size();
    return namesPosition || (!looksAnswered && coversRow && mapping.places.empty());
}

std::vector<Column> columnsUnder(const Mapping& mapping, int row, const Context& context) {
    std::vector<Candidate> columns;
    for (CellRef cell{row, 0}; cell.column < mapping.cells.sheet.widthOf(row); ++cell.column) {
        columns.push_back(candidateAt(mapping, cell, context));
    }
    takeOnlyShape(columns, CellRole::Heap, &Candidate::numbers);
    takeOnlyShape(columns, CellRole::Outcome, &Candidate::answers);
    for (std::size_t index = 1; index < columns.size(); ++index) {
        doubtSecondHeap(mapping, row, columns[index - 1], columns[index]);
    }
    readCrossesAsTicks(columns);
    if (mapping.game.turnMatters) {
        doubtMoveBeforeAnswer(columns);
    }
    // A last column of positions, with no answers beside it, is more likely something else.
    Candidate& last = columns.back();
    if (last.role == CellRole::Heap && !last.isChosen &&
        std::ranges::find(columns, CellRole::Heap, &Candidate::role) <
            std::ranges::find(columns, CellRole::Outcome, &Candidate::role) &&
        has(columns, CellRole::Outcome)) {
        last.role = CellRole::None;
    }
    const bool hasHeaps = has(columns, CellRole::Heap);
    for (Candidate& column : columns) {
        if (column.role == CellRole::Heap) {
            break;
        }
        if (hasHeaps && !column.isChosen) {
            settleBeforePosition(column);
        } else if (column.words.has(Index) && !column.isChosen) {
            // With no other position, "No." may hold it.
            column.role = CellRole::None;
        }
    }
    return {columns.begin(), columns.end()};
}

} // namespace lastmove::check::reader
