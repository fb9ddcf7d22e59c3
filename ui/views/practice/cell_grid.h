#pragma once

#include "solvers/practice/exercise.h"
#include "ui/kit/theme/theme.h"

#include <QRectF>

class QPainter;

namespace lastmove {

class Words;

/// Where an exercise's table goes, on screen or on paper. A long one wraps.
struct CellGrid {
    struct Caption {
        QRectF box;
        QString text;
        Qt::Alignment alignment = Qt::AlignCenter;
    };

    /// One for each of the exercise's cells.
    std::vector<QRectF> boxes;
    std::vector<Caption> captions;
    double height = 0;
};

CellGrid layOutCells(const Exercise& exercise, const Words& words, double width, QSizeF cell);

void paintCaptions(QPainter& painter, const CellGrid& grid, const QColor& ink);

} // namespace lastmove
