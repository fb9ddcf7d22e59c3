#pragma once

#include "solvers/steps/table.h"

#include <QRectF>
#include <QString>

namespace lastmove {
class Words;
}

namespace lastmove::steps {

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

    std::vector<PlacedCell> cells;
    std::vector<PlacedText> rowTitles;
    /// Where columns are left out.
    std::vector<QRectF> gaps;
    /// How high arrows within a row may rise.
    double arcHeight = 0;
    /// Empty unless the step works towards a mex.
    QRectF mexStrip;
    /// A line for saying that some arrows are out of view.
    QRectF note;

    const PlacedCell* find(Cell cell) const;
    const PlacedCell* at(QPointF point) const;
};

TableLayout layOutTable(const Step& step, const Words& words, const QRectF& area);

} // namespace lastmove::steps
