#include "solvers/steps/run.h"

#include "solvers/steps/search_trace.h"
#include "solvers/steps/trace.h"

#include <algorithm>

namespace lastmove::steps {
namespace {

// Enough to finish any Growing Game within the contest's limit.
constexpr std::size_t longestLine = 150;

} // namespace

Count Run::stepCount(Count cell) const {
    const bool hasAnswer = cell + 1 == cellCount();
    return conclusionOf(cell).step + (hasAnswer ? 2 : 1);
}

Cursor Run::clamped(Cursor cursor) const {
    const Count cell = std::min(cursor.cell, cellCount() - 1);
    if (cursor == Cursor::lastCell()) {
        return conclusionOf(cell);
    }
    return {cell, std::min(cell < cursor.cell ? unlimited : cursor.step, stepCount(cell) - 1)};
}

Cursor Run::next(Cursor cursor) const {
    return cursor.step + 1 < stepCount(cursor.cell) ? Cursor{cursor.cell, cursor.step + 1}
                                                    : clamped({cursor.cell + 1, 0});
}

Cursor Run::previous(Cursor cursor) const {
    if (cursor.step > 0) {
        return {cursor.cell, cursor.step - 1};
    }
    return cursor.cell > 0 ? conclusionOf(cursor.cell - 1) : cursor;
}

Cursor Run::nextCell(Cursor cursor) const {
    if (const Cursor written = conclusionOf(cursor.cell); cursor < written) {
        return written;
    }
    return cursor.cell + 1 < cellCount() ? conclusionOf(cursor.cell + 1) : last();
}

Cursor Run::previousCell(Cursor cursor) const {
    if (const Cursor written = conclusionOf(cursor.cell); written < cursor) {
        return written;
    }
    return cursor.cell > 0 ? conclusionOf(cursor.cell - 1) : Cursor{};
}

Line Run::lineFrom(const Game& game, const std::optional<Move>& first,
                   const Control& control) const {
    if (!first) {
        return bestLine(game, position_, longestLine, control);
    }

    Line line = bestLine(game, rules_.after(position_, *first), longestLine - 1, control);
    line.moves.insert(line.moves.begin(), *first);
    return line;
}

std::shared_ptr<const Run> startRun(const Game& game, const Walkthrough& walkthrough,
                                    const Position& position, const Control& control) {
    if (walkthrough.search) {
        return std::make_shared<SearchTrace>(game, walkthrough, position, control);
    }
    return std::make_shared<Trace>(game, walkthrough, position, control);
}

} // namespace lastmove::steps
