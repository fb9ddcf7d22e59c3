// Lets the labels of a figure grow into whatever room there is around them.
#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>
#include <QString>

#include <vector>

namespace lastmove {

struct FigureLabel {
    QString text;
    /// The text keeps its alignment in this box, but may outgrow it.
    QRectF box;
    Qt::Alignment alignment = Qt::AlignCenter;
    QFont font;
    QColor colour;

    /// What its letters cover.
    QRectF ink() const;
};

/// Fits each label to its box, and then enlarges it towards `wanted` pixels for as long as it stays
/// in the area and clear of the obstacles and the other labels. Labels that look alike grow
/// together.
void growLabels(std::vector<FigureLabel>& labels, const std::vector<QRectF>& obstacles,
                const QRectF& area, int wanted);

} // namespace lastmove
