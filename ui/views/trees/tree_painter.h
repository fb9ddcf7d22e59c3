#pragma once

#include "ui/kit/widgets/picture_file.h"

#include <QRectF>

class QPainter;

namespace lastmove {

class TreeLayout;
struct Colours;

/// Draws the nodes and edges that cross `part`, in the layout's own coordinates.
void paintTree(QPainter& painter, const TreeLayout& layout, const QRectF& part,
               const Colours& colours);

/// The height of the line that names the columns; 0 where they have no names.
double titleHeightOf(const TreeLayout& layout);
/// Draws that line with its top at the top of `part`.
void paintColumnTitles(QPainter& painter, const TreeLayout& layout, const QRectF& part,
                       const Colours& colours);

/// How many times its usual size a small tree may be drawn.
inline constexpr double largestFit = 2.25;
/// The least zoom at which a tree is still shown whole, and the least that is easy to read.
inline constexpr double smallestFit = 0.6875;
inline constexpr double easyFit = 0.875;

/// The whole tree, as large as fits the area.
void paintTreeWithin(QPainter& painter, TreeLayout layout, const QRectF& area,
                     const Colours& colours);

/// The whole tree, for a file.
Picture pictureOf(const TreeLayout& layout, const QString& title, const QString& legend);

} // namespace lastmove
