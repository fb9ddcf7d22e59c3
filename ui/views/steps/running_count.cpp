#include "ui/views/steps/running_count.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"
#include "ui/views/steps/table_layout.h"

#include <QPainter>

namespace lastmove::steps {

void paintRunningCount(QPainter& painter, const Step& step, const TableLayout& layout,
                       const Colours& colours) {
    const Cell top = step.options.front().reads.front();
    const Count bottom = step.options.back().reads.front().column;
    QRectF run;
    std::optional<QRectF> line;
    for (const TableLayout::PlacedCell& placed : layout.cells) {
        if (placed.cell.row != top.row || !step.table->contains(placed.cell)) {
            continue;
        }
        const Count column = placed.cell.column;
        run |= column >= bottom && column <= top.column ? placed.box : QRectF();
        const QRectF box(placed.box.left(), placed.box.top() - scaled(20), placed.box.width(),
                         scaled(17));
        const bool read = column == top.column || column + 1 == bottom;
        if (read) {
            drawBox(painter, box, scaled(4), colours.highlight, colours.text);
        }
        drawFitted(painter, box, number(*step.table->entry(placed.cell).lossesSoFar),
                   fontOf(read ? TextRole::Caption : TextRole::Small),
                   read ? colours.text : colours.muted);
        line = box;
    }
    drawBox(painter, run.adjusted(-2, -2, 2, 2), scaled(7), {}, colours.series[0], 2.5);
    if (line) {
        const QRectF gutter = layout.rowTitles.front().box;
        drawFitted(painter, {gutter.left(), line->top(), gutter.width(), line->height()},
                   Tr::tr("losses so far"), fontOf(TextRole::Small), colours.muted,
                   Qt::AlignRight | Qt::AlignVCenter);
    }
}

} // namespace lastmove::steps
