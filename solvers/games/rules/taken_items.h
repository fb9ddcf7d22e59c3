#pragma once

#include "solvers/games/rules/rules_solver.h"

namespace lastmove {

/// The items of a given list from `first` to below `end`.
struct ItemRun {
    std::size_t first = 0;
    std::size_t end = 0;

    bool holds(std::size_t index) const { return index >= first && index < end; }
    bool operator==(const ItemRun&) const = default;
};

/// The coins that a legal move picks up, for a board to show. Rules do not say, so these are the
/// items that its gain reads, where they add up to the gain and no reply reads them again.
/// Otherwise there are none. The position must be solved.
std::vector<ItemRun> itemsTakenBy(const RulesSolver& solver, const Position& from,
                                  const Move& move);

} // namespace lastmove
