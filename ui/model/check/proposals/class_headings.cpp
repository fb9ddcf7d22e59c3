#include "ui/model/check/proposals/class_headings.h"

namespace lastmove::check::reader {
namespace {

using enum Sense;
using Kind = Item::Kind;

/// How much a row looks like headings: its different positions, and its known labels.
int evidenceIn(const Mapping& mapping, int row) {
    std::set<std::vector<Count>> positions;
    int labels = 0;
    const Cells& cells = mapping.cells;
    for (const CellRef cell : mapping.cells.filledIn(row)) {
        const Heading heading = mapping.cells.headingAt(cell);
        if (heading.mentionsLetter && mapping.cells.at(cell).is(Kind::Answer)) {
            return 0;
        }
        if (!heading.positions.empty()) {
            positions.insert(heading.positions.back().heaps);
            labels += heading.isQuestion ? 1 : 0;
        } else if (recordKeepingRole(heading) != CellRole::None ||
                   heading.has(Variable, Unit, Heap, Response)) {
            ++labels;
        }
    }
    // With no label and no answers in words below it, "Ana, 2, 5, 7" is a student.
    const std::size_t filled = cells.filledIn(row).size();
    const int below = mapping.nextRow(row);
    const bool isOverWords = cells.count(below, Kind::Answer) > cells.count(below, Kind::Position);
    const bool isAllPositions =
        positions.size() == filled && std::cmp_equal(cells.count(row, Kind::Position), filled);
    if (filled < 2 || (labels == 0 && !isOverWords && !isAllPositions)) {
        return 0;
    }
    return 2 * static_cast<int>(positions.size()) + 2 * labels + (labels > 0 ? 2 : 0) +
           (isOverWords ? 3 : 0);
}

} // namespace

CellRole recordKeepingRole(const Heading& heading) {
    const bool asks = !heading.positions.empty() || heading.has(Win, Loss, Grundy, Move);
    if (heading.firstWord.is(Score) || heading.lastWord.is(Score) ||
        (heading.firstWord.is(Note) && isWorking(heading))) {
        return CellRole::NotMarked;
    }
    if (asks) {
        return CellRole::None;
    }
    if (heading.has(Score, Sense::Classroom) && !heading.has(Response)) {
        return CellRole::NotMarked;
    }
    if (heading.has(Email, Id)) {
        return heading.has(Email) ? CellRole::Email : CellRole::Id;
    }
    return heading.has(Name, Surname) ? CellRole::Name : CellRole::None;
}

std::optional<Written> positionAskedBy(const Heading& heading, const Game& game) {
    if (!heading.isKnown() || heading.positions.size() != 1 || heading.last) {
        return std::nullopt;
    }
    Written written = heading.positions.front();
    written.turn = written.turn ? written.turn : heading.turn;
    if (game.turnMatters && written.heaps.size() == 2 && !written.turn) {
        written = {{written.heaps[0]}, written.heaps[1]};
    }
    if (game.turnMatters && heading.mostTaken) {
        // The most that may be taken names the turn, where those are the same.
        const Count most = *heading.mostTaken;
        if (most == 0 || most > game.limits.lastTurn || most > game.limits.largestHeap - 1 ||
            written.turn.value_or(most) != most ||
            game.rules.heaps->moveCount(most + 1, most) != most) {
            return std::nullopt;
        }
        written.turn = most;
    }
    if (game.turnMatters && !written.turn && heading.has(Turn)) {
        return std::nullopt;
    }
    return written;
}

std::optional<int> findHeadingRow(const Mapping& mapping) {
    const Cells& cells = mapping.cells;
    std::optional<int> best;
    int most = 0;
    for (int row = mapping.nextRow(-1); row < std::min(cells.sheet.rowCount(), mostRowsOfHeadings);
         row = mapping.nextRow(row)) {
        const int positions = cells.count(row, Kind::Position);
        const bool isStudent = cells.count(row, Kind::Answer) > 0 ||
                               (positions > 1 && cells.at(cells.firstIn(row)).is(Kind::Text) &&
                                !cells.headingAt(cells.firstIn(row)).isKnown());
        if (isStudent && most > 6) {
            break;
        }
        if (const int evidence = evidenceIn(mapping, row); evidence > most) {
            most = evidence;
            best = row;
        }
    }
    return best;
}

} // namespace lastmove::check::reader
