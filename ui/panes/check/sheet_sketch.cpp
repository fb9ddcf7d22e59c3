#include "ui/panes/check/sheet_sketch.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/magnifier.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/containers.h"
#include "ui/model/games/problem.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove::check {

void paintClassSketch(QPainter& painter, const QRectF& area, const Problem& problem,
                      const Colours& colours) {
    constexpr int students = 4;
    constexpr Count questions = 4;
    const QSizeF cell = scaledSize(96, 38);
    const QSizeF size(cell.width() * (questions + 1), cell.height() * (students + 1));
    const Magnifier magnifier(area, size * 1.15, size.height());
    painter.setTransform(magnifier.transform(), true);
    painter.translate(magnifier.area().center() - QPointF(size.width(), size.height()) / 2);
    const auto drawCell = [&](int row, Count column, const QString& text, const QColor& ground) {
        const QRectF box =
            QRectF({real(column) * cell.width(), row * cell.height()}, cell).adjusted(2, 2, -2, -2);
        drawBox(painter, box, scaled(6), ground);
        drawFitted(painter, box.adjusted(3, 0, -3, 0), text,
                   fontOf(row == 0 ? TextRole::Strong : TextRole::Body),
                   row == 0 ? colours.text : colours.muted);
    };
    drawCell(0, 0, Tr::tr("Name"), colours.neutral.soft);
    for (Count column = 1; column <= questions; ++column) {
        drawCell(0, column, number(problem.game.limits.smallestHeap + 3 * column + 1),
                 colours.positionCell);
    }
    for (int row = 1; row <= students; ++row) {
        drawCell(row, 0, Tr::tr("Student %1").arg(row), colours.neutral.soft);
        for (Count column = 1; column <= questions; ++column) {
            drawCell(row, column, Tr::tr("W or L"), colours.neutral.soft);
        }
    }
}

} // namespace lastmove::check
