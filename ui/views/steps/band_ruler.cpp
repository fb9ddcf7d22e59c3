#include "ui/views/steps/band_ruler.h"

#include "solvers/core/arithmetic.h"
#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"
#include "ui/views/steps/table_layout.h"

namespace lastmove::steps {

void paintBandRuler(QPainter& painter, const Step& step, const TableLayout& layout,
                    const Colours& colours) {
    const Table& table = *step.table;
    const Count first = table.entry(layout.cells.front().cell).heap;
    const Entry last = table.entry(layout.cells.back().cell);
    const Count sizes = last.heap + last.further + 1 - first;
    const QRectF bar(layout.cells.front().box.left(), layout.ruler.top() + scaled(22),
                     layout.cells.back().box.right() - layout.cells.front().box.left(), scaled(26));
    const double unit = bar.width() / real(sizes);
    const auto xOf = [&](Count size) { return bar.left() + real(size - first) * unit; };

    for (const TableLayout::PlacedCell& placed : layout.cells) {
        const Entry run = table.entry(placed.cell);
        const QRectF stretch(xOf(run.heap), bar.top(), real(run.further + 1) * unit, bar.height());
        painter.fillRect(stretch,
                         run.outcome == Outcome::Loss ? colours.loss.solid : colours.win.soft);
        painter.setPen(QPen(colours.border, 1));
        painter.drawLine(QPointF(placed.caption.center().x(), placed.caption.bottom()),
                         QPointF(stretch.center().x(), stretch.top()));
    }
    painter.setPen(QPen(colours.card, 1));
    for (Count size = 1; unit >= 5 && size < sizes; ++size) {
        painter.drawLine(QPointF(xOf(first + size), bar.top()),
                         QPointF(xOf(first + size), bar.bottom()));
    }
    const QRectF title(0, bar.top(), bar.left() - scaled(8), bar.height());
    drawFitted(painter, title, Tr::tr("to scale"), fontOf(TextRole::Small), colours.muted,
               Qt::AlignRight | Qt::AlignVCenter);

    const Count pile = table.row(0).asked;
    if (pile >= first && pile - first < sizes) {
        const double x = xOf(pile) + unit / 2;
        QRectF label(0, bar.bottom(),
                     QFontMetricsF(fontOf(TextRole::Strong)).horizontalAdvance(number(pile)) + 2,
                     scaled(20));
        label.moveLeft(std::min(x - label.width() / 2, bar.right() - label.width()));
        drawBox(painter,
                {x - std::max(unit, 5.0) / 2, bar.top() - 2, std::max(unit, 5.0), bar.height() + 4},
                2, {}, colours.text, 2);
        drawFitted(painter, label.translated(0, 2), number(pile), fontOf(TextRole::Strong),
                   colours.text);
    }
}

} // namespace lastmove::steps
