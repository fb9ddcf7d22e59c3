#include "solvers/practice/kinds.h"

#include <set>

namespace lastmove {
namespace {

using Role = ExerciseCell::Role;

check::AnswerKind drawValues(ExerciseDraw& draw) {
    if (!draw.game.grundyOfHeap) {
        return check::AnswerKind::Outcomes;
    }
    const bool grundy = draw.scope.splits || draw.scope.lopsided ||
                        (draw.level == ExerciseLevel::Hard && draw.random.below(2) == 1);
    return grundy ? check::AnswerKind::Grundy : check::AnswerKind::Outcomes;
}

// A round's second table is on other turns than its first, or its given row would tell.
Count drawTurn(ExerciseDraw& draw) {
    if (!draw.game.turnMatters) {
        return 1;
    }
    return draw.asked.empty() ? draw.between(1, byLevel(draw.level, {2, 3, 4}))
                              : draw.asked.front().turn + 2;
}

/// A true table. Its open cells have the role; where turns matter, the next turn's row is given.
Exercise drawTable(ExerciseDraw& draw, ExerciseKind kind, Count length, Role role) {
    Exercise table{.kind = kind, .values = drawValues(draw)};
    const Count turn = drawTurn(draw);
    const Count top = draw.game.turnMatters ? turn + 1 : turn;
    const Count start = draw.scope.tableStart;
    while (length > 0 && draw.game.limits.refusal({{start + length - 1}, top})) {
        --length;
    }
    for (Count row = top; row >= turn; --row) {
        for (Count heap = start; heap < start + length; ++heap) {
            table.cells.push_back(draw.cell(table.values, {{heap}, row}));
            table.cells.back().role = row == turn ? role : Role::Given;
        }
    }
    return table;
}

void noteShown(ExerciseDraw& draw, const Exercise& table) {
    for (const ExerciseCell& cell : table.cells) {
        if (cell.role != Role::Blank) {
            draw.shown.push_back(cell.position);
        }
    }
}

} // namespace

Count slipAt(ExerciseDraw& draw, check::AnswerKind values, const ExerciseCell& cell) {
    if (values == check::AnswerKind::Outcomes) {
        return 1 - cell.truth;
    }
    const Count tempting = draw.pastLargestValue(cell.position);
    if (tempting != cell.truth) {
        return tempting;
    }
    return cell.truth > 0 && draw.random.below(2) == 0 ? cell.truth - 1 : cell.truth + 1;
}

std::optional<Exercise> drawWrongCell(ExerciseDraw& draw) {
    const Count length = draw.scope.tableLength + draw.random.below(3);
    Exercise table = drawTable(draw, ExerciseKind::WrongCell, length, Role::Suspect);
    std::vector<Position> candidates;
    for (const ExerciseCell& cell : table.cells) {
        if (cell.role == Role::Suspect) {
            candidates.push_back(cell.position);
        }
    }
    if (candidates.size() < 3) {
        return std::nullopt;
    }
    prefer(candidates,
           [&](const Position& each) { return each.heaps[0] > draw.scope.firstMovable; });
    table.position = draw.pick(candidates, table.values);
    ExerciseCell& wrong = *std::ranges::find(table.cells, table.position, &ExerciseCell::position);
    wrong.shown = slipAt(draw, table.values, wrong);
    noteShown(draw, table);
    return table;
}

// The table runs past the one with the wrong cell, and leaves out what has been asked, so that on
// paper neither gives the other away.
std::optional<Exercise> drawFillTable(ExerciseDraw& draw) {
    const Count length = draw.scope.tableLength + draw.between(4, 6);
    Exercise table = drawTable(draw, ExerciseKind::FillTable, length, Role::Blank);
    if (table.cells.size() < 3) {
        return std::nullopt;
    }
    for (std::size_t index = 0; index + 3 < table.cells.size(); ++index) {
        ExerciseCell& cell = table.cells[index];
        if (draw.random.below(3) != 0 && !draw.wasAsked(cell.position)) {
            cell.role = Role::Given;
        }
    }
    table.position = table.cells.back().position;
    noteShown(draw, table);
    return table;
}

std::optional<Exercise> drawMex(ExerciseDraw& draw) {
    const Game& game = draw.game;
    std::vector<Position> candidates;
    for (int attempt = 0; game.grundyOfHeap && attempt < 32; ++attempt) {
        Position position{{draw.between(draw.scope.firstMovable, draw.scope.largestAlone)}};
        const Count moves = game.limits.refusal(position) ? 0 : game.rules.movesIn(position);
        if (moves > 0 && moves <= byLevel(draw.level, {6, 9, 12})) {
            candidates.push_back(std::move(position));
        }
    }
    if (candidates.empty()) {
        return std::nullopt;
    }
    prefer(candidates, [&](const Position& each) { return game.rules.movesIn(each) > 1; });
    prefer(candidates, [&](const Position& each) { return !draw.wasShown(each); });
    Exercise table = mexTable(draw, draw.pick(candidates, check::AnswerKind::Grundy));
    noteShown(draw, table);
    return table;
}

std::set<Count> heapsOneMoveAway(const Game& game, const Position& position) {
    std::set<Count> heaps;
    for (const Move& move : game.rules.moves(position, mostMovesByHand)) {
        heaps.insert(move.leaves.begin(), move.leaves.end());
        if (move.leaves.empty() && game.limits.smallestHeap == 0) {
            heaps.insert(0);
        }
    }
    return heaps;
}

Exercise mexTable(ExerciseDraw& draw, const Position& position) {
    const Game& game = draw.game;
    Exercise table{ExerciseKind::Mex, position, check::AnswerKind::Grundy};
    std::set<Count> heaps = heapsOneMoveAway(game, position);
    // Some heaps that no move need reach, so that finding the moves is part of the question.
    for (int decoy = 0; decoy < 4; ++decoy) {
        heaps.insert(draw.between(game.limits.smallestHeap, table.position.heaps[0]));
    }
    heaps.insert(table.position.heaps[0]);
    for (const Count heap : heaps) {
        table.cells.push_back(draw.cell(check::AnswerKind::Grundy, {{heap}}));
    }
    table.cells.back().role = Role::Blank;
    return table;
}

} // namespace lastmove
