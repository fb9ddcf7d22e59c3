#include "solvers/practice/worksheet_tables.h"

#include "solvers/practice/dealt_questions.h"
#include "solvers/practice/descendants.h"

#include <tuple>

namespace lastmove {
namespace {

constexpr Count fewestCells = 5;

/// Whether one guess would fill every blank.
bool hasEqualBlanks(const Exercise& table) {
    const Count last = table.cells.back().truth;
    return table.kind == ExerciseKind::FillTable &&
           std::ranges::all_of(table.cells, [&](const ExerciseCell& cell) {
               return cell.role != ExerciseCell::Role::Blank || cell.truth == last;
           });
}

} // namespace

TableDealer::TableDealer(ExerciseDraw& draw, Count tables)
    : draw_(draw),
      tables_(tables),
      shortest_(std::max(fewestCells, 2 * draw.scope.tableLength / 3)),
      longest_(draw.scope.tableLength) {
    // A table that has the sheet to itself can be longer.
    if (tables == 1) {
        shortest_ = draw.scope.tableLength;
        longest_ = draw.scope.tableLength + 4;
    }
    if (listsWholePositions(draw, tableValues(draw, ExerciseKind::FillTable))) {
        aimAt(tableDeck(draw, check::AnswerKind::Outcomes));
        shortTables_ = wholeTables_.size();
    }
}

Count TableDealer::heapsCovered() const {
    // Where turns matter, two tables fit one above the other.
    const Count sideBySide = draw_.game.turnMatters ? (tables_ + 1) / 2 : tables_;
    return sideBySide * (shortest_ + longest_) / 2;
}

void TableDealer::aimAt(const Deck& positions) {
    if (!listsWholePositions(draw_, tableValues(draw_, ExerciseKind::FillTable))) {
        return;
    }
    for (const Position& position : positions) {
        draw_.control.throwIfStopped();
        std::vector<Position> cells = descendantsOf(draw_.game, position, mostMovesByHand);
        if (cells.size() >= fewestCells) {
            wholeTables_.push_back(std::move(cells));
        }
    }
}

TableDealer::Cells TableDealer::loneHeaps(const WorksheetDraft& draft) {
    const Game& game = draw_.game;
    const Count length = draw_.between(shortest_, longest_);
    const Count turn = game.turnMatters ? draw_.between(1, byLevel(draw_.level, {3, 4, 5})) : 1;
    const Count givenTurn = game.turnMatters ? turn + 1 : turn;
    Cells cells;
    std::vector<Position> row;
    for (Count heap = draw_.scope.tableStart; row.size() < length; ++heap) {
        const Position open{{heap}, turn};
        const Position given{{heap}, givenTurn};
        if (game.limits.refusal(given) || game.rules.movesIn(open) > mostMovesByHand) {
            break;
        }
        if (!draft.isFree(plainFormOf(game, open)) || !draft.isFree(plainFormOf(game, given))) {
            ++cells.skipped;
            continue;
        }
        row.push_back(open);
        if (game.turnMatters) {
            cells.positions.push_back(given);
        }
    }
    if (row.size() < fewestCells) {
        return {};
    }
    cells.positions.insert(cells.positions.end(), row.begin(), row.end());
    return cells;
}

TableDealer::Cells TableDealer::wholePositions(const WorksheetDraft& draft) {
    if (wholeTables_.empty()) {
        return {};
    }
    const bool isFirst = draft.questions().empty() && shortTables_ > 0;
    const Count choice = draw_.random.below(isFirst ? shortTables_ : wholeTables_.size());
    const Count length = draw_.between(shortest_, longest_ + 2);
    Cells cells;
    for (const Position& position : wholeTables_[choice]) {
        if (cells.positions.size() == length) {
            break;
        }
        if (draft.isFree(position)) {
            cells.positions.push_back(position);
        } else {
            ++cells.skipped;
        }
    }
    return cells.positions.size() < fewestCells ? Cells{} : cells;
}

std::optional<Exercise> TableDealer::next(ExerciseKind kind, const WorksheetDraft& draft,
                                          const EarlierVersions& earlier) {
    constexpr Count attempts = 24;
    const check::AnswerKind values = tableValues(draw_, kind);
    const auto hasMove = [&](const Position& each) { return draw_.game.rules.movesIn(each) > 0; };
    const Count firstLap = draw_.random.below(1'000);
    std::optional<Exercise> best;
    std::tuple<Count, bool, Count, Count> bestRank;
    for (Count attempt = 0; attempt < attempts; ++attempt) {
        const Cells cells =
            listsWholePositions(draw_, values) ? wholePositions(draft) : loneHeaps(draft);
        if (cells.positions.empty() || !hasMove(cells.positions.back())) {
            continue;
        }
        Exercise table = questionOnTable(draw_, kind, values, cells.positions, firstLap + attempt);
        table.omitsEarlier = cells.skipped > 0;
        const std::tuple rank{earlier.repeatsOf(table), hasEqualBlanks(table), cells.skipped,
                              earlier.usesOf(plainFormOf(draw_.game, table.position))};
        if (!best || rank < bestRank) {
            best = std::move(table);
            bestRank = rank;
        }
    }
    return best;
}

} // namespace lastmove
