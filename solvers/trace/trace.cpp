#include "solvers/trace/trace.h"

#include <algorithm>

namespace lastmove {
namespace {

// Enough to finish any Growing Game within the contest's limit.
constexpr std::size_t longestLine = 150;

Count triesBefore(const Step& conclusion) {
    return conclusion.kind == StepKind::Fold ? 0 : conclusion.tried;
}

// The line starts with the move that the table found, as its arrow is still on show.
Line lineAfter(const Game& game, const Position& position, const Table& table,
               const Control& control) {
    const Step last = table.conclusion(table.cellAt(table.cellCount() - 1));
    if (last.kind != StepKind::Win) {
        return bestLine(game, position, longestLine, control);
    }
    Move first = last.options[last.tried - 1].move;
    first.heap =
        static_cast<std::size_t>(std::ranges::max_element(position.heaps) - position.heaps.begin());
    Line line = bestLine(game, after(position, first), longestLine - 1, control);
    line.moves.insert(line.moves.begin(), first);
    return line;
}

} // namespace

Trace::Trace(const Game& game, const Walkthrough& walkthrough, Position position,
             const Control& control)
    : method_(walkthrough.method),
      position_(std::move(position)),
      table_(walkthrough.tabulate(position_, control)),
      examples_(table_->examples()),
      outcome_(table_->entry(table_->cellAt(table_->cellCount() - 1)).outcome.value()),
      line_(lineAfter(game, position_, *table_, control)) {}

Cursor Trace::conclusionOf(Count cell) const {
    return {cell, exampleCount(cell) + triesBefore(table_->conclusion(table_->cellAt(cell)))};
}

Count Trace::stepCount(Count cell) const {
    const bool hasAnswer = cell + 1 == table_->cellCount();
    return conclusionOf(cell).step + (hasAnswer ? 2 : 1);
}

Step Trace::step(Cursor cursor) const {
    if (cursor.step < exampleCount(cursor.cell)) {
        return examples_[cursor.step];
    }
    const Count index = cursor.step - exampleCount(cursor.cell);
    Step result = table_->conclusion(table_->cellAt(cursor.cell));
    if (index < triesBefore(result)) {
        result.kind = StepKind::Try;
        result.tried = index + 1;
    } else if (index > triesBefore(result)) {
        result.kind = StepKind::Answer;
    }
    return result;
}

Cursor Trace::clamped(Cursor cursor) const {
    const Count cell = std::min(cursor.cell, table_->cellCount() - 1);
    if (cursor == Cursor::lastCell()) {
        return conclusionOf(cell);
    }
    return {cell, std::min(cell < cursor.cell ? unlimited : cursor.step, stepCount(cell) - 1)};
}

Cursor Trace::next(Cursor cursor) const {
    return cursor.step + 1 < stepCount(cursor.cell) ? Cursor{cursor.cell, cursor.step + 1}
                                                    : clamped({cursor.cell + 1, 0});
}

Cursor Trace::previous(Cursor cursor) const {
    if (cursor.step > 0) {
        return {cursor.cell, cursor.step - 1};
    }
    return cursor.cell > 0 ? conclusionOf(cursor.cell - 1) : cursor;
}

Cursor Trace::nextCell(Cursor cursor) const {
    if (const Cursor written = conclusionOf(cursor.cell); cursor < written) {
        return written;
    }
    return cursor.cell + 1 < table_->cellCount() ? conclusionOf(cursor.cell + 1) : last();
}

Cursor Trace::previousCell(Cursor cursor) const {
    if (const Cursor written = conclusionOf(cursor.cell); written < cursor) {
        return written;
    }
    return cursor.cell > 0 ? conclusionOf(cursor.cell - 1) : Cursor{};
}

} // namespace lastmove
