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

/// The same for a part that holds whole rows, with nothing of the rows beyond it.
void paintTreeRows(QPainter& painter, const TreeLayout& layout, const QRectF& part,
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

/// Where a tree cannot be panned by hand, it is shrunk this far to show all of it.
inline constexpr double smallestWhole = 0.5625;

/// Tightens the rows, wraps them if need be, and returns the zoom at which the tree fills the room.
/// One too large to be legible whole gets an easier zoom, which shows a part.
double fitWithin(TreeLayout& layout, QSizeF room);

/// The whole tree, as large as fits the area. Of one that is too large, it draws the part with the
/// last level, and says so.
void paintTreeWithin(QPainter& painter, TreeLayout layout, const QRectF& area,
                     const Colours& colours);

/// The whole tree, for a file.
Picture pictureOf(const TreeLayout& layout, const QString& title, const QString& legend);

} // namespace lastmove
