#include "solvers/steps/table.h"

#include <algorithm>

namespace lastmove::steps {

std::optional<Move> Table::moveFound(const Position& position) const {
    const Step last = conclusion(cellAt(cellCount() - 1));
    if (last.kind != StepKind::Win || last.tried == 0) {
        return std::nullopt;
    }
    // A table of wins and losses is about the one heap that is not empty.
    Move move = last.options[last.tried - 1].move;
    move.heap =
        static_cast<std::size_t>(std::ranges::max_element(position.heaps) - position.heaps.begin());
    return move;
}

} // namespace lastmove::steps
