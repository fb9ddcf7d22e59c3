#pragma once

#include "solvers/steps/table.h"
#include "ui/kit/theme/magnifier.h"
#include "ui/views/steps/move_cards.h"

#include <QRectF>
#include <QString>

namespace lastmove {
class Words;
}

namespace lastmove::steps {

/// A table of up to this many columns is drawn whole, given the room.
inline constexpr Count mostColumnsWhole = 64;

/// The columns from `first` to `last` to show in `room` slots, in rising order. The `wanted` come
/// first, most important first; a gap between columns takes half a slot.
std::vector<Count> pickColumns(Count first, Count last, const std::vector<Count>& wanted,
                               double room);

/// Where the visible part of a table goes for one step: the cell being filled, and the cells that
/// it reads, however far away they are.
struct TableLayout {
    struct PlacedCell {
        Cell cell;
        QRectF box;
        /// Empty where another row carries the captions.
        QRectF caption;
    };
    struct PlacedText {
        QString text;
        QRectF box;
    };

    /// Everything below is in its area.
    Magnifier magnifier;
    std::vector<PlacedCell> cells;
    std::vector<PlacedText> rowTitles;
    /// The item of the given list that each column indexes.
    std::vector<PlacedText> listItems;
    /// Where columns or rows are left out.
    std::vector<QRectF> gaps;
    /// How high arrows within a row may rise.
    double arcHeight = 0;
    /// In a grid, the height between two rows.
    double lane = 0;
    /// Where a move can leave two heaps, or has a gain.
    std::vector<MoveCard> cards;
    /// Empty but for bands.
    QRectF ruler;
    /// Empty unless the step combines the heaps of a sum.
    QRectF xorSum;
    /// Empty unless the step works towards a mex.
    QRectF mexStrip;
    /// A line for saying that some arrows are out of view.
    QRectF note;

    const PlacedCell* find(Cell cell) const;
    /// The point is in the room that the layout was given.
    const PlacedCell* at(QPointF point) const;
    bool showsAllOf(const Table& table) const;
};

/// Where a table is a little too large for its room: show a part of it, or shrink it as far as
/// stays legible. A class cannot scroll, so a slide does the second.
enum class TableFit { UsualSize, Whole };

TableLayout layOutTable(const Step& step, const Words& words, const QRectF& room,
                        TableFit fit = TableFit::UsualSize);

} // namespace lastmove::steps
