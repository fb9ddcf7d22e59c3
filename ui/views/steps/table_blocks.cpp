#include "ui/views/steps/table_blocks.h"

#include "solvers/core/arithmetic.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/games/words.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"
#include "ui/views/steps/table_plane.h"
#include "ui/views/steps/table_rows.h"

#include <QFontMetricsF>

#include <algorithm>

namespace lastmove::steps {
namespace {

// A table that is printed whole takes about three pages at most.
constexpr Count mostLinesOfOneRow = 40;
constexpr Count mostBands = 3;
constexpr Count mostRowsPrinted = 50;
// Of a larger one, half a page is enough to show how it goes.
constexpr Count linesOfAPart = 6;
constexpr Count rowsInABlock = 18;

/// At most `most` lines, as near the start as holds the line `wanted`.
Span partAround(Span all, Count wanted, Count most) {
    const Count last = std::clamp(wanted, std::min(all.first + most - 1, all.last), all.last);
    return {last + 1 - std::min(most, all.size()), last};
}

/// Evened out, so that the last is not nearly empty.
Count evenShare(Count total, Count most) {
    const Count pieces = (total + most - 1) / most;
    return (total + pieces - 1) / pieces;
}

class BlockBuilder {
public:
    BlockBuilder(const Step& step, const Words& words, double width)
        : step_(step),
          table_(*step.table),
          words_(words),
          width_(width),
          columns_(columnsOf(table_)),
          rows_(rowsOf(table_)),
          isOneRow_(rows_.size() == 1) {
        measure();
    }

    TableBlocks build() {
        TableBlocks result;
        Count across = std::max<Count>(1, static_cast<Count>((width_ - gutter_) / pitch_));
        // Lines of a round length make a cell easy to find.
        if (isOneRow_ && across > 10) {
            across -= across % 5;
        }
        if (columns_.size() > across * (isOneRow_ ? mostLinesOfOneRow : mostBands) ||
            rows_.size() > mostRowsPrinted) {
            keepPart(isOneRow_ ? across * linesOfAPart : across);
            result.partShown = partInWords();
        }
        if (!isOneRow_) {
            across = evenShare(columns_.size(), across);
        }
        pitch_ = std::min((width_ - gutter_) / real(across), std::max<double>(pitch_, scaled(44)));
        for (Count first = columns_.first; first <= columns_.last; first += across) {
            addBand({first, std::min(first + across - 1, columns_.last)}, result);
        }
        return result;
    }

private:
    QString titleOfRow(Count row) const {
        if (table_.isPlane()) {
            return planeRowTitle(table_, row);
        }
        return titleOf(table_.row(row), words_);
    }

    QString titleOfCaptions() const {
        return table_.isPlane() ? planeColumnTitle(table_) : words_.unit();
    }

    QString captionOf(Count column) const { return captionText(table_, {column, rows_.first}); }

    /// From a sample of the cells. A longer text is drawn smaller.
    void measure() {
        const QFontMetricsF small(fontOf(TextRole::Small));
        const QFontMetricsF strong(fontOf(TextRole::Strong));
        for (const QString& title : {titleOfCaptions(), listTitle(table_), titleOfRow(rows_.last),
                                     titleOfRow(std::max(rows_.first + 1, rows_.last) - 1)}) {
            gutter_ = std::max(gutter_, small.horizontalAdvance(title));
        }
        gutter_ = std::min(gutter_ + scaled(10), width_ / 3);
        double widest = 0;
        for (Count back = 0; back < columns_.size(); back += 1 + columns_.size() / 64) {
            const Cell cell{columns_.last - back, rows_.last};
            widest = std::max(widest, small.horizontalAdvance(captionOf(cell.column)));
            if (table_.contains(cell)) {
                widest = std::max(widest, strong.horizontalAdvance(valueText(table_, cell)));
            }
        }
        pitch_ = std::max<double>(widest + scaled(9), scaled(26));
    }

    void keepPart(Count mostColumns) {
        const Cell wanted =
            isInSum(step_) ? table_.cellOf(table_.positionAt(step_.cell).heaps) : step_.cell;
        columns_ = partAround(columns_, wanted.column, mostColumns);
        // In a grid, a cell reads the row below it.
        rows_ = partAround(rows_, wanted.row + (table_.isGrid() ? 1 : 0), rowsInABlock);
    }

    QString partInWords() const {
        if (isOneRow_) {
            return Tr::tr("The table is too large to print whole. This part runs from %1 to %2.")
                .arg(captionOf(columns_.first), captionOf(columns_.last));
        }
        return Tr::tr("The table is too large to print whole. This part has the columns from %1 to "
                      "%2, and the rows from “%3” to “%4”.")
            .arg(captionOf(columns_.first), captionOf(columns_.last), titleOfRow(rows_.first),
                 titleOfRow(rows_.last));
    }

    void addBand(Span columns, TableBlocks& result) const {
        // The later rows of a grid are shorter, and may end before this band.
        Span rows = rows_;
        while (table_.isGrid() && rows.size() > 1 &&
               table_.row(rows.last).lastColumn < columns.first) {
            --rows.last;
        }
        const Count down = evenShare(rows.size(), rowsInABlock);
        for (Count first = rows.first; first <= rows.last; first += down) {
            result.blocks.push_back(
                blockOf(columns, {first, std::min(first + down - 1, rows.last)}));
        }
    }

    TableBlocks::Block blockOf(Span columns, Span rows) const {
        TableLayout layout;
        const double line = scaled(20);
        const double list = hasList(table_) ? scaled(listHeight) : 0;
        const double rowPitch = scaled(isOneRow_ ? 30 : 23);
        // As on screen, one row has its captions below, and many have them above.
        const double cellsTop = isOneRow_ ? 0 : list + line;
        const double captionTop = isOneRow_ ? rowPitch : list;
        const auto title = [&](const QString& text, double top, double height) {
            layout.rowTitles.push_back({text, {0, top, gutter_ - scaled(6), height}});
        };
        title(titleOfCaptions(), captionTop, line);
        for (Count row = rows.first; row <= rows.last; ++row) {
            const double top = cellsTop + real(row - rows.first) * rowPitch;
            title(titleOfRow(row), top, rowPitch);
            for (Count column = columns.first; column <= columns.last; ++column) {
                const QRectF slot(gutter_ + real(column - columns.first) * pitch_, top, pitch_,
                                  rowPitch);
                const QRectF caption(slot.left(), captionTop, pitch_, line);
                const double inset = scaled(12) / 10.0;
                layout.cells.push_back({{column, row},
                                        slot.adjusted(inset, inset, -inset, -inset),
                                        row == rows.first ? caption : QRectF()});
            }
        }
        if (hasList(table_)) {
            placeList(layout, table_, {0, isOneRow_ ? rowPitch + line : 0, width_, list});
        }
        return {layout, list + line + real(rows.size()) * rowPitch};
    }

    const Step& step_;
    const Table& table_;
    const Words& words_;
    double width_;
    Span columns_;
    Span rows_;
    bool isOneRow_;
    double gutter_ = 0;
    double pitch_ = 0;
};

} // namespace

TableBlocks breakIntoBlocks(const Step& step, const Words& words, double width) {
    return BlockBuilder(step, words, width).build();
}

} // namespace lastmove::steps
