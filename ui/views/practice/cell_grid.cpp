#include "ui/views/practice/cell_grid.h"

#include "ui/kit/theme/drawing.h"
#include "ui/model/games/words.h"
#include "ui/model/practice/exercise_text.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

#include <algorithm>

namespace lastmove {
namespace {

QString rowName(const Exercise& exercise, Count turn, bool severalRows) {
    if (severalRows) {
        return Tr::tr("turn %1").arg(number(turn));
    }
    return exercise.values == check::AnswerKind::Grundy ? Tr::tr("value") : Tr::tr("W or L");
}

} // namespace

CellGrid layOutCells(const Exercise& exercise, const Words& words, double width, QSizeF cell) {
    CellGrid grid;
    if (exercise.cells.empty()) {
        return grid;
    }
    if (listsSums(exercise)) {
        cell.rwidth() *= 1.5;
        // Labels such as [1, 2, 2] must not run together.
        const QFontMetricsF metrics(fontOf(TextRole::Small));
        for (const ExerciseCell& each : exercise.cells) {
            cell.setWidth(
                std::max(cell.width(),
                         0.85 * metrics.horizontalAdvance(heapsLabel(each.position)) + scaled(6)));
        }
    }
    const Count topTurn = exercise.cells.front().position.turn;
    const int rows = static_cast<int>(topTurn - exercise.cells.back().position.turn) + 1;
    const int columns = static_cast<int>(exercise.cells.size()) / rows;
    const double margin = scaled(58);
    const double header = scaled(18);
    const int fitting = std::max(1, static_cast<int>((width - margin) / cell.width()));
    const int blocks = (columns + fitting - 1) / fitting;
    // Evened out, so that no cell is left alone on the last line.
    const int perBlock = (columns + blocks - 1) / blocks;
    const double blockHeight = header + rows * cell.height() + scaled(5);
    const auto addName = [&](const QRectF& beside, const QString& text) {
        grid.captions.push_back({QRectF(0, beside.top(), margin - scaled(6), beside.height()), text,
                                 Qt::AlignRight | Qt::AlignVCenter});
    };
    for (int index = 0; const ExerciseCell& each : exercise.cells) {
        // The cells come in the order of filling, but turns run down the page, as in every other
        // table.
        const int row = rows - 1 - index / columns;
        const int block = index % columns / perBlock;
        const int column = index % columns % perBlock;
        const QRectF box(QPointF(margin + column * cell.width(),
                                 block * blockHeight + header + row * cell.height()),
                         cell);
        const QRectF above(box.left(), box.top() - header, box.width(), header);
        if (row == 0) {
            grid.captions.push_back({above, heapsLabel(each.position)});
        }
        if (row == 0 && column == 0) {
            addName(above, words.unit());
        }
        if (column == 0) {
            addName(box, rowName(exercise, each.position.turn, rows > 1));
        }
        grid.boxes.push_back(box);
        ++index;
    }
    grid.height = blocks * blockHeight;
    return grid;
}

void paintCaptions(QPainter& painter, const CellGrid& grid, const QColor& ink) {
    for (const CellGrid::Caption& caption : grid.captions) {
        drawFitted(painter, caption.box.adjusted(scaled(2), 0, -scaled(2), 0), caption.text,
                   fontOf(TextRole::Small), ink, caption.alignment);
    }
}

} // namespace lastmove
