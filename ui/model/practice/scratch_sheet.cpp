#include "ui/model/practice/scratch_sheet.h"

#include "solvers/practice/dealt_questions.h"
#include "solvers/practice/descendants.h"

#include <set>

namespace lastmove {
namespace {

constexpr Count mostScratchCells = 60;
constexpr Count mostScratchColumns = 24;
constexpr Count mostScratchTurns = 10;

/// Rows go on until a player may take all that can be left by then.
ScratchSheet sheetByTurns(const Game& game, const Position& position) {
    ScratchSheet sheet;
    const Count pile = position.heaps[0];
    bool enough = false;
    for (Count turn = position.turn; !enough; ++turn) {
        for (Count heap = 0; heap <= pile; ++heap) {
            sheet.cells.push_back({false, {heap}, turn});
        }
        const Count left = pile - sheet.turns++;
        enough = game.rules.movesIn({{left}, turn}) >= left || sheet.turns == mostScratchTurns;
    }
    return sheet;
}

std::vector<Position> sizesUpTo(const Game& game, Count largest) {
    std::vector<Position> sizes;
    for (Count heap = game.limits.smallestHeap; heap <= largest; ++heap) {
        sizes.push_back({{heap}});
    }
    return sizes;
}

/// All that play can reach, or if that is too much, what one move can.
std::vector<Position> withinReach(const Game& game, const Position& position) {
    std::vector<Position> found;
    if (!game.turnMatters) {
        found = descendantsOf(game, position, mostScratchCells);
    }
    if (!found.empty()) {
        return found;
    }
    for (const Move& move : game.rules.moves(position, mostMovesByHand)) {
        Position next = after(position, move);
        if (!game.turnMatters) {
            next = withoutDeadHeaps(game, next);
        }
        if (std::ranges::count(found, next) == 0) {
            found.insert(found.begin(), next);
        }
    }
    found.push_back(position);
    return found;
}

std::vector<Position> heapsWithinReach(const Game& game, const Position& position) {
    std::set<Count> heaps(position.heaps.begin(), position.heaps.end());
    for (const Position& part : game.rules.partsOf(position)) {
        for (const Position& each : withinReach(game, part)) {
            heaps.insert(each.heaps.begin(), each.heaps.end());
        }
    }
    std::vector<Position> lone;
    lone.reserve(heaps.size());
    for (const Count heap : heaps) {
        lone.push_back({{heap}});
    }
    return lone;
}

} // namespace

ScratchSheet scratchSheetFor(const Game& game, ExerciseLevel level, const Exercise& exercise) {
    const Position& position = cardOf(exercise);
    const Count largest = largestHeap(position);
    if (game.turnMatters && largest < mostScratchColumns) {
        return sheetByTurns(game, position);
    }
    const bool small = largest < mostScratchCells && !game.turnMatters;
    const bool hasPieces =
        isSum(position) || canSplit(game, position) ||
        (small && std::ranges::any_of(sizesUpTo(game, largest),
                                      [&](const Position& each) { return canSplit(game, each); }));
    const bool grundy = exercise.values == check::AnswerKind::Grundy ||
                        (hasPieces && usesGrundyValues(game, level));
    std::vector<Position> positions;
    if (small && (grundy || !hasPieces)) {
        positions = sizesUpTo(game, largest);
    } else if (grundy) {
        positions = heapsWithinReach(game, position);
    } else {
        positions = withinReach(game, position);
    }
    ScratchSheet sheet;
    for (const Position& each : positions) {
        sheet.cells.push_back({grundy, each.heaps, each.turn});
    }
    return sheet;
}

} // namespace lastmove
