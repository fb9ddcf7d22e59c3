#include "solvers/practice/dealt_questions.h"

#include "solvers/check/positions.h"
#include "solvers/practice/descendants.h"
#include "solvers/practice/kinds.h"

namespace lastmove {
namespace {

/// The cells of a table that ends at `last`. Where turns matter, the next turn's row comes first.
std::vector<Position> positionsUpTo(const ExerciseDraw& draw, check::AnswerKind values,
                                    const Position& last) {
    if (listsWholePositions(draw, values)) {
        return descendantsOf(draw.game, last, mostMovesByHand);
    }
    std::vector<Position> positions;
    const Count top = draw.game.turnMatters ? last.turn + 1 : last.turn;
    for (Count turn = top; turn >= last.turn; --turn) {
        for (Count heap = draw.scope.tableStart; heap <= last.heaps[0]; ++heap) {
            positions.push_back({{heap}, turn});
        }
    }
    return positions;
}

void leaveBlanks(ExerciseDraw& draw, Exercise& table) {
    for (std::size_t left = table.cells.size(); ExerciseCell & cell : table.cells) {
        const bool atTheEnd = left-- <= 3;
        if (cell.position.turn == table.position.turn && (atTheEnd || draw.random.below(3) == 0)) {
            cell.role = ExerciseCell::Role::Blank;
        }
    }
}

void spoilOneCell(ExerciseDraw& draw, Exercise& table, Count lap) {
    std::vector<ExerciseCell*> playable;
    for (ExerciseCell& cell : table.cells) {
        if (cell.position.turn == table.position.turn) {
            cell.role = ExerciseCell::Role::Suspect;
            if (draw.game.rules.movesIn(cell.position) > 0) {
                playable.push_back(&cell);
            }
        }
    }
    // The start is the same on each lap, so a table comes back with its next cell wrong.
    const Count start =
        Random(64 * check::sizeOf(draw.game, table.position) + table.position.turn).next();
    ExerciseCell& wrong = *playable.at((start % playable.size() + lap) % playable.size());
    wrong.shown = slipAt(draw, table.values, wrong);
    table.position = wrong.position;
}

} // namespace

Exercise questionOnTable(ExerciseDraw& draw, ExerciseKind kind, check::AnswerKind values,
                         const std::vector<Position>& positions, Count lap) {
    Exercise table{kind, positions.back(), values};
    for (const Position& position : positions) {
        table.cells.push_back(draw.cell(values, position));
    }
    if (kind == ExerciseKind::FillTable) {
        leaveBlanks(draw, table);
    } else {
        spoilOneCell(draw, table, lap);
    }
    return table;
}

Exercise questionAbout(ExerciseDraw& draw, ExerciseKind kind, check::AnswerKind values,
                       const Position& card, Count lap) {
    Exercise exercise{kind, card, values};
    switch (kind) {
    case ExerciseKind::WhoWins:
        break;
    case ExerciseKind::WinningMove:
        exercise.moves = draw.game.rules.moves(card, mostMovesByHand);
        break;
    case ExerciseKind::Mex:
        return mexTable(draw, card);
    case ExerciseKind::FillTable:
    case ExerciseKind::WrongCell:
        return questionOnTable(draw, kind, values, positionsUpTo(draw, values, card), lap);
    }
    return exercise;
}

const Position& cardOf(const Exercise& exercise) {
    return exercise.cells.empty() ? exercise.position : exercise.cells.back().position;
}

} // namespace lastmove
