#include "ui/views/code/answers_strip.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/text/tr.h"

#include <span>

namespace lastmove {
namespace {

using AnswerCells = std::span<const AnswerCell>;

/// How the cells wrap at some width.
struct StripGrid {
    StripGrid(AnswerCells cells, double width) {
        const QFontMetricsF metrics(fontOf(TextRole::Small));
        margin = std::max(metrics.horizontalAdvance(Tr::tr("yours")),
                          metrics.horizontalAdvance(Tr::tr("right"))) +
                 scaled(6);
        double least = scaled(24);
        // Labels grow along the strip. The later ones are set smaller rather than widen every cell.
        for (const AnswerCell& cell : cells.first((cells.size() + 1) / 2)) {
            least = std::max(least, metrics.horizontalAdvance(cell.label) + scaled(6));
        }
        columns = static_cast<std::size_t>(std::max(1.0, (width - margin - 2) / least));
        // Tens are easier to find one's way in.
        columns -= columns > 10 ? columns % 10 : 0;
        cellWidth = (width - margin - 2) / static_cast<double>(columns);
    }

    int heightOf(AnswerCells cells) const {
        return static_cast<int>((cells.size() + columns - 1) / columns) * rowHeight;
    }

    /// Two rows, of which one has the first slip.
    AnswerCells aroundSlip(AnswerCells cells) const {
        constexpr std::size_t rows = 2;
        const auto slip = static_cast<std::size_t>(
            std::ranges::find_if(cells, &AnswerCell::isFirstSlip) - cells.begin());
        const std::size_t first = (std::max(slip / columns + 1, rows) - rows) * columns;
        return cells.subspan(first, std::min(rows * columns, cells.size() - first));
    }

    int labelHeight = scaled(18);
    int cellHeight = scaled(24);
    int rowHeight = labelHeight + 2 * cellHeight + scaled(8);
    double margin = 0;
    double cellWidth = 0;
    std::size_t columns = 1;
};

/// `box` is that of the program's answer. A wrong one is solid.
void paintAnswerPair(QPainter& painter, const QRectF& box, const AnswerCell& cell,
                     const Colours& colours) {
    const bool isWrong = cell.given != cell.truth;
    const Tone& given = colours.of(cell.given);
    const Tone& truth = colours.of(cell.truth);
    const QRectF below = box.translated(0, box.height());
    const QFont font = fontOf(TextRole::Strong);
    drawBox(painter, below.adjusted(1, 1, -1, -1), scaled(4), truth.soft);
    drawFitted(painter, below, letterOf(cell.truth), font, truth.ink);
    drawBox(painter, box.adjusted(1, 1, -1, -1), scaled(4), isWrong ? given.solid : given.soft);
    drawFitted(painter, box, letterOf(cell.given), font, isWrong ? colours.onSolid : given.ink);
}

void paintStrip(QPainter& painter, const QRectF& area, const StripGrid& grid, AnswerCells cells,
                const Colours& colours) {
    const QFont small = fontOf(TextRole::Small);
    QRectF ring;
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const std::size_t row = index / grid.columns;
        const std::size_t column = index % grid.columns;
        const double top = area.top() + static_cast<double>(row) * grid.rowHeight + 2;
        const QRectF label(area.left() + grid.margin + static_cast<double>(column) * grid.cellWidth,
                           top, grid.cellWidth, grid.labelHeight);
        const QRectF box(label.bottomLeft(), QSizeF(grid.cellWidth, grid.cellHeight));
        if (column == 0) {
            const QRectF name(area.left(), box.top(), grid.margin, grid.cellHeight);
            const Qt::Alignment left = Qt::AlignLeft | Qt::AlignVCenter;
            drawFitted(painter, name, Tr::tr("yours"), small, colours.muted, left);
            drawFitted(painter, name.translated(0, grid.cellHeight), Tr::tr("right"), small,
                       colours.muted, left);
        }
        const AnswerCell& cell = cells[index];
        drawFitted(painter, label, cell.label, small,
                   cell.isFirstSlip ? colours.error : colours.muted);
        paintAnswerPair(painter, box, cell, colours);
        if (cell.isFirstSlip) {
            ring = label.adjusted(-1, -1, 1, 2 * grid.cellHeight + 1);
        }
    }
    drawBox(painter, ring, scaled(5), {}, colours.error, 2);
}

} // namespace

AnswersStrip::AnswersStrip(std::vector<AnswerCell> cells) : cells_(std::move(cells)) {
    setObjectName("small-answers");
    QStringList spoken;
    for (const AnswerCell& cell : cells_) {
        if (cell.given != cell.truth) {
            spoken << cell.label;
        }
    }
    setAccessibleName(Tr::tr("Your program is wrong at these inputs: %1.").arg(spoken.join("; ")));
}

Picture AnswersStrip::picture(const QString& title) const {
    const int width = scaled(640);
    const StripGrid grid(cells_, width);
    return pictureOf(
        title, {width + scaled(8), grid.heightOf(cells_) + scaled(8)},
        [grid, cells = cells_](QPainter& painter, const QRectF& area, const Colours& colours) {
            paintStrip(painter, area, grid, cells, colours);
        });
}

int AnswersStrip::heightForWidth(int width) const {
    const StripGrid grid(cells_, width);
    return grid.heightOf(grid.aroundSlip(cells_));
}

QSize AnswersStrip::sizeHint() const {
    return {scaled(240), scaled(74)};
}

void AnswersStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const StripGrid grid(cells_, width());
    paintStrip(painter, rect(), grid, grid.aroundSlip(cells_), coloursOf(*this));
}

} // namespace lastmove
