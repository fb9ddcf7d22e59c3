#pragma once

#include "solvers/core/verdict.h"
#include "ui/model/games/charts/chart_data.h"

namespace lastmove {
class Words;
struct Game;
} // namespace lastmove

namespace lastmove::charts {

/// A box of positions. With two numbers the first runs across and the second down; one number is
/// wrapped into rows.
struct MapPage {
    /// One number or two: the position in the top left cell.
    std::vector<Count> first;
    Count columns = 1;
    Count size = 1;

    Position at(Count index) const;
    std::optional<Count> indexOf(const std::vector<Count>& numbers) const;
};

/// The outcomes, Grundy values or scores on a page.
struct ValueMap {
    struct Cell {
        Worth worth;
        std::optional<Count> grundy;
    };

    MapPage page;
    /// Row by row. Empty where play cannot reach the position.
    std::vector<std::optional<Cell>> cells;
    /// The names of the numbers, in CSV.
    QStringList names;
    std::shared_ptr<const Words> words;
};

/// Its text is left to the caller.
ChartData valueMap(ValueMap whole, const Position& current);

/// For a game of heaps: the outcome of every two of them.
ChartKind pairsChart(const Game& game, const std::shared_ptr<const Words>& words);

} // namespace lastmove::charts
