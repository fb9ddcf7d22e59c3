#include "ui/views/trees/tree_painter.h"

#include "solvers/core/arithmetic.h"
#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/games/words.h"
#include "ui/model/text/tr.h"
#include "ui/views/trees/tree_layout.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace lastmove {
namespace {

QPen edgePen(bool onPath, const Colours& colours) {
    return {onPath ? colours.text : colours.faint, scaled(onPath ? 22 : 13) / 10.0, Qt::SolidLine,
            Qt::SquareCap};
}

void drawNode(QPainter& painter, const QRectF& box, double markWidth, const TreeLabel& label,
              const Colours& colours) {
    if (label.ellipsis) {
        drawFitted(painter, box.adjusted(scaled(4), 0, scaled(400), 0), label.text,
                   fontOf(TextRole::Small), colours.muted, Qt::AlignLeft | Qt::AlignVCenter);
        return;
    }
    const Tone& tone = colours.of(label.worth ? label.worth->result() : std::nullopt);
    const double radius = scaled(7);
    const QColor openGround = label.current ? colours.highlight : colours.card;
    drawBox(painter, box, radius, label.open ? openGround : tone.soft,
            (label.current && !label.repeated) || label.open ? colours.text : QColor(),
            scaled(label.current ? 20 : 12) / 10.0);
    if (label.repeated && !(label.current && label.open)) {
        painter.setPen(label.current ? QPen(colours.text, scaled(20) / 10.0, Qt::DashLine)
                                     : QPen(tone.solid, 1.3, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(box, radius, radius);
    }
    const QRectF letter(box.right() - scaled(4) - markWidth, box.top(), markWidth, box.height());
    // On its own ground, a score does not read as one more number of the position.
    const bool hasScore = label.worth && label.worth->score;
    if (hasScore) {
        drawBox(painter, letter.adjusted(0, box.height() / 9, 0, -box.height() / 9), scaled(5),
                tone.solid);
    }
    drawFitted(painter, {box.topLeft() + QPointF(scaled(8), 0), letter.bottomLeft()}, label.text,
               fontOf(TextRole::Strong), colours.text, Qt::AlignLeft | Qt::AlignVCenter);
    drawFitted(painter, letter, label.worth ? markOf(*label.worth) : QStringLiteral("?"),
               fontOf(TextRole::Strong), hasScore ? colours.onSolid : tone.ink);
}

/// Where the upright line that a node hangs on stands.
double spineOf(const TreeLayout& layout, std::size_t node) {
    return layout.boxOf(node).left() - layout.edgeWidth() + scaled(8);
}

void drawEdge(QPainter& painter, const TreeLayout& layout, std::size_t node, const TreeLabel& label,
              const Colours& colours) {
    const QRectF from = layout.boxOf(layout.drawing().parents[node]);
    const QRectF to = layout.boxOf(node);
    const double spine = spineOf(layout, node);
    const double y = to.center().y();
    painter.setPen(edgePen(label.onPath, colours));
    painter.drawLine(QPointF(spine, y), QPointF(to.left() - 1, y));
    if (label.onPath) {
        painter.drawPolyline(QPolygonF{
            {from.right() + 1, from.center().y()}, {spine, from.center().y()}, {spine, y}});
    }
    drawFitted(painter, {QPointF(spine + 2, y - scaled(17)), QPointF(to.left() - 2, y - 1)},
               label.move, fontOf(TextRole::Small), colours.muted,
               Qt::AlignHCenter | Qt::AlignBottom);
}

// The last node of each list is joined to its parent, along the top and down.
void drawWrappedSpines(QPainter& painter, const TreeLayout& layout) {
    for (std::size_t node = 1; node < layout.count(); ++node) {
        const double spine = spineOf(layout, node);
        if (node + 1 == layout.count() || spineOf(layout, node + 1) > spine) {
            const QRectF from = layout.boxOf(layout.drawing().parents[node]);
            painter.drawPolyline(QPolygonF{{from.right() + 1, from.center().y()},
                                           {spine, from.center().y()},
                                           {spine, layout.boxOf(node).center().y()}});
        }
    }
}

// One upright line for each parent, cut to the part in view, however many children hang on it.
void drawSpines(QPainter& painter, const TreeLayout& layout, const QRectF& part,
                const Colours& colours) {
    painter.setPen(edgePen(false, colours));
    if (layout.isWrapped()) {
        drawWrappedSpines(painter, layout);
        return;
    }
    std::vector<bool> drawn(layout.count());
    for (std::size_t last = layout.countShown() - 1; last > 0; --last) {
        const std::size_t parent = layout.drawing().parents[last];
        if (drawn[parent]) {
            continue;
        }
        drawn[parent] = true;
        const QRectF from = layout.boxOf(parent);
        const double top = std::max(layout.boxOf(parent + 1).center().y(), part.top());
        const double bottom = std::min(layout.boxOf(last).center().y(), part.bottom());
        if (top <= bottom && from.right() < part.right() &&
            from.right() + layout.edgeWidth() > part.left()) {
            const double spine = from.right() + scaled(8);
            painter.drawLine(QPointF(spine, top), QPointF(spine, bottom));
            painter.drawLine(QPointF(from.right() + 1, from.center().y()),
                             QPointF(spine, from.center().y()));
        }
    }
}

void drawNodes(QPainter& painter, const TreeLayout& layout, const QRectF& nearby,
               const Colours& colours) {
    for (std::size_t node = 0; node < layout.countShown(); ++node) {
        const QRectF box = layout.boxOf(node);
        if (!nearby.intersects(box)) {
            continue;
        }
        const TreeLabel label = layout.drawing().label(node);
        if (node > 0) {
            drawEdge(painter, layout, node, label, colours);
        }
        drawNode(painter, box, layout.markWidth(), label, colours);
        if (layout.isLeaf(node)) {
            drawFitted(painter,
                       {box.topRight() + QPointF(scaled(6), 0), QSizeF(scaled(400), box.height())},
                       label.note, fontOf(TextRole::Small), colours.muted,
                       Qt::AlignLeft | Qt::AlignVCenter);
        }
    }
}

double zoomToFill(const TreeLayout& layout, QSizeF room) {
    const double exact = std::min(room.width() / layout.size().width(),
                                  room.height() / (layout.size().height() + titleHeightOf(layout)));
    // In steps, so that Qt can reuse the letters that it has drawn.
    return std::floor(exact * 32) / 32;
}

/// In as many lists as let it be drawn largest.
void wrapToFill(TreeLayout& layout, QSizeF room) {
    constexpr std::size_t mostLists = 8;
    std::size_t best = 1;
    double largest = 0;
    for (std::size_t lists = 1; lists <= mostLists; ++lists) {
        layout.wrapLastLevel(lists);
        if (const double zoom = zoomToFill(layout, room); zoom > largest) {
            largest = zoom;
            best = lists;
        }
    }
    layout.wrapLastLevel(largest >= smallestWhole ? best : 1);
}

} // namespace

void paintTree(QPainter& painter, const TreeLayout& layout, const QRectF& part,
               const Colours& colours) {
    painter.setRenderHint(QPainter::Antialiasing);
    drawSpines(painter, layout, part, colours);
    drawNodes(
        painter, layout,
        part.adjusted(-scaled(120), -layout.rowHeight(), layout.edgeWidth(), layout.rowHeight()),
        colours);
}

void paintTreeRows(QPainter& painter, const TreeLayout& layout, const QRectF& part,
                   const Colours& colours) {
    painter.setRenderHint(QPainter::Antialiasing);
    drawSpines(painter, layout, part, colours);
    drawNodes(painter, layout, part, colours);
}

double titleHeightOf(const TreeLayout& layout) {
    return layout.drawing().columnTitle ? scaled(treeTitleHeight) : 0;
}

void paintColumnTitles(QPainter& painter, const TreeLayout& layout, const QRectF& part,
                       const Colours& colours) {
    const double height = titleHeightOf(layout);
    // It stops short of the label of a move in the first row.
    painter.fillRect(QRectF(part.topLeft(), QSizeF(part.width(), height * 0.85)), colours.card);
    for (Count depth = 0; height > 0 && depth < layout.columns(); ++depth) {
        const QRectF box(layout.columnLeft(depth), part.top(),
                         layout.nodeWidth() + layout.edgeWidth() - scaled(6), height);
        if (part.intersects(box)) {
            drawFitted(painter, box, layout.drawing().columnTitle(depth), fontOf(TextRole::Caption),
                       colours.muted, Qt::AlignLeft | Qt::AlignVCenter);
        }
    }
}

double fitWithin(TreeLayout& layout, QSizeF room) {
    layout.tighten();
    layout.wrapLastLevel(1);
    if (zoomToFill(layout, room) < smallestFit) {
        wrapToFill(layout, room);
    }
    const double whole = zoomToFill(layout, room);
    if (whole < smallestWhole) {
        return smallestFit;
    }
    // Letters grow past their usual size only once the rows have their usual room.
    const double height = real(layout.rowCount()) * scaled(treeRowHeight) + titleHeightOf(layout);
    return std::min(whole, std::clamp(room.height() / height, 1.0, largestFit));
}

void paintTreeWithin(QPainter& painter, TreeLayout layout, const QRectF& area,
                     const Colours& colours) {
    const double zoom = fitWithin(layout, area.size());
    const double titles = titleHeightOf(layout);
    QRectF room = area;
    if (zoomToFill(layout, area.size()) < zoom) {
        room.setBottom(area.bottom() - scaled(18));
        drawFitted(painter, {room.bottomLeft(), area.bottomRight()},
                   Tr::tr("Only a part of the tree fits here."), fontOf(TextRole::Small),
                   colours.muted, Qt::AlignRight | Qt::AlignVCenter);
    }
    const QSizeF shown = room.size() / zoom - QSizeF(0, titles);
    layout.spreadOver(shown.height());
    // Centred where there is room to spare, and otherwise moved on to the last level.
    const QSizeF spare = shown - layout.size();
    const double reach = layout.boxOf(layout.firstDeepest()).bottom() + layout.rowHeight() / 2;
    const double left = spare.width() >= 0 ? -spare.width() / 2 : -spare.width();
    const double top = spare.height() >= 0
                           ? -spare.height() / 2
                           : std::clamp(reach - shown.height(), 0.0, -spare.height());
    QRectF part(QPointF(left, top - titles), room.size() / zoom);
    painter.save();
    painter.setClipRect(room, Qt::IntersectClip);
    painter.translate(room.topLeft());
    painter.scale(zoom, zoom);
    painter.translate(-part.topLeft());
    paintTree(painter, layout, part, colours);
    part.setTop(std::max(part.top(), -titles));
    paintColumnTitles(painter, layout, part, colours);
    painter.restore();
}

Picture pictureOf(const TreeLayout& layout, const QString& title, const QString& legend) {
    // A copy, as the tree on show may change while this one is being saved.
    const auto tree = std::make_shared<TreeLayout>(layout);
    tree->spreadOver(0);
    const double pitch = layout.rowHeight();
    const auto draw = [tree, pitch](QPainter& painter, const QRectF& part) {
        const Colours& colours = coloursOf(Theme::Light);
        painter.translate(0, pitch);
        paintTree(painter, *tree, part.translated(0, -pitch), colours);
        paintColumnTitles(painter, *tree, {0, -titleHeightOf(*tree), tree->size().width(), pitch},
                          colours);
    };
    return {title, (tree->size() + QSizeF(layout.edgeWidth(), pitch)).toSize(), draw, legend,
            static_cast<int>(pitch)};
}

} // namespace lastmove
