// Finds where a run of values starts and ends.

#include "ui/model/check/proposals/forms.h"

namespace lastmove::check::reader {
namespace {

using Kind = Item::Kind;

/// Adds the values from a cell to the end of its row. Returns false if something else is there.
bool takeValues(const Cells& cells, CellRef from, Run& run) {
    int end = cells.sheet.widthOf(from.row);
    while (end > from.column && (cells.sheet.view({from.row, end - 1}).isEmpty() ||
                                 cells.at({from.row, end - 1}).is(Kind::Ellipsis, Kind::Note))) {
        --end;
    }
    const std::size_t before = run.values.size();
    for (CellRef cell = from; cell.column < end; ++cell.column) {
        const Item& item = cells.at(cell);
        const bool isNumber = item.is(Kind::Position, Kind::Date) && item.ending == 0 && !item.asks;
        // Ticks beside answers in words mark them.
        const bool isAnswer = item.is(Kind::Answer) &&
                              (run.values.empty() ||
                               cells.at(run.values.front()).saying.isTick == item.saying.isTick);
        if (item.is(Kind::Blank) || (run.ofNumbers ? isNumber : isAnswer)) {
            run.values.push_back(cell);
        } else if (!item.isFiller || !run.ofNumbers) {
            run.values.resize(before);
            return false;
        }
    }
    return run.values.size() > before;
}

/// Whether the first cell cannot be one of the values after it.
bool isLabel(const Cells& cells, CellRef first, const Item& second) {
    const Item& item = cells.at(first);
    if (!item.is(Kind::Answer)) {
        return item.is(Kind::Text, Kind::Turn);
    }
    const bool isOtherSort =
        second.saying.letter != 0 || second.saying.agrees || second.saying.isBareName();
    return second.is(Kind::Position, Kind::Date) || item.ending != 0 ||
           cells.sheet.view(first).endsWith(u'?') || (item.saying.outcome && isOtherSort);
}

/// Whether a row of numbers is a position and its answer. "2, 5" on its own is a list.
bool startsPairs(const Mapping& mapping, int row) {
    const Cells& cells = mapping.cells;
    const std::vector<CellRef> filled = cells.filledIn(row);
    const int below = mapping.nextRow(row);
    return filled.size() == 2 &&
           (cells.numberAt(filled[1]) <= 1 ||
            (cells.count(below, Kind::Position) == 2 && cells.filledIn(below).size() == 2));
}

/// Reads the label, and the row of values after it.
bool start(const Mapping& mapping, Run& run) {
    const Cells& cells = mapping.cells;
    CellRef from = cells.firstIn(run.firstRow);
    const bool isAlone = cells.filledIn(run.firstRow).size() == 1;
    const CellRef next =
        isAlone ? cells.firstIn(mapping.nextRow(from.row)) : CellRef{from.row, from.column + 1};
    const Item& first = cells.at(from);
    // "g(n) for n = 1..16:"
    const bool namesRange = first.shape == Written::Shape::Range && first.asks && !isAlone;
    if (first.is(Kind::Position) && !isAlone && !namesRange &&
        (first.ending != 0 || cells.at(next).is(Kind::Answer))) {
        // "3, 8, 12: W W L" names no start.
        if (first.shape != Written::Shape::Range && cells.positionAt(from).heaps.size() > 1) {
            return false;
        }
        run.start = cells.numberAt(from);
        run.label = std::exchange(from, next);
    } else if (namesRange || isLabel(cells, from, cells.at(next))) {
        run.heading = cells.headingAt(from);
        run.namesOutcome =
            run.heading.about() || run.heading.players() != 0 || first.is(Kind::Answer);
        run.label = std::exchange(from, next);
        // On a row of its own, anything else is a title.
        if (isAlone && !(run.namesOutcome && run.heading.keys.isEmpty() &&
                         (run.heading.isKnown() || cells.at(next).is(Kind::Position)))) {
            return false;
        }
    }
    run.lastRow = from.row;
    run.ofNumbers = cells.count(from.row, Kind::Position) > (run.start ? 1 : 0);
    const bool isOverPairs =
        isAlone && run.label && run.ofNumbers && startsPairs(mapping, from.row);
    const bool isOneAnswer = !isAlone && run.label && !run.start && !run.ofNumbers &&
                             cells.filledIn(from.row).size() == 2;
    return !isOverPairs && !isOneAnswer && takeValues(cells, from, run);
}

bool mayGoOn(const Mapping& mapping, const Run& run, int row) {
    const Cells& cells = mapping.cells;
    const int below = mapping.nextRow(row);
    const bool isPair = run.values.size() <= 2 && cells.filledIn(row).size() == 2;
    const bool headsAnswers =
        cells.count(below, Kind::Answer) > 1 && cells.count(below, Kind::Position) == 0;
    const bool afterGap = cells.count(run.lastRow, Kind::Ellipsis) > 0;
    return !run.start && !afterGap && !(run.ofNumbers && (isPair || headsAnswers));
}

} // namespace

std::optional<Run> runAt(const Mapping& mapping, int row) {
    const Cells& cells = mapping.cells;
    Run run{.firstRow = row};
    if (!start(mapping, run)) {
        return std::nullopt;
    }
    for (row = mapping.nextRow(run.lastRow); mayGoOn(mapping, run, row);
         row = mapping.nextRow(row)) {
        const std::size_t before = run.values.size();
        const CellRef first = cells.firstIn(row);
        // In a column of answers, an empty row is one that is left open.
        const bool isColumn =
            cells.filledIn(row).size() == 1 && cells.filledIn(run.lastRow).size() == 1;
        for (int empty = run.lastRow + 1; isColumn && empty < row && !mapping.isIgnored(empty);
             ++empty) {
            run.values.push_back({empty, first.column});
        }
        if (!takeValues(cells, first, run)) {
            run.values.resize(before);
            break;
        }
        run.lastRow = row;
    }
    return run;
}

} // namespace lastmove::check::reader
