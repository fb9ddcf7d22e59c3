#pragma once

#include "ui/model/games/charts/chart_data.h"

namespace lastmove {
class Words;
}

namespace lastmove::charts {

/// The part of the chips-by-turn grid that holds a request's position.
struct TurnPage {
    /// It has a row for every `columnsPerRow` piles, and stays within the two limits.
    TurnPage(const ChartRequest& request, Count columnsPerRow, Count largestPile, Count lastTurn);

    Position at(Count index) const { return {{first + index % width}, firstTurn + index / width}; }
    Count last() const { return first + width - 1; }

    Count width;
    Count height;
    Count first = 0;
    Count firstTurn = 1;
    std::optional<Count> current;
};

/// A map of the outcomes on a page. Its text is left to the caller.
ChartData turnMap(const TurnPage& page, const std::shared_ptr<const Words>& words,
                  const std::function<Outcome(const Position&)>& outcomeOf);

} // namespace lastmove::charts
