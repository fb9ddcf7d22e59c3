#include "ui/views/trees/tree_painter.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/games/words.h"
#include "ui/views/trees/tree_layout.h"

#include <QPainter>

#include <algorithm>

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
        drawBox(painter, letter.adjusted(0, scaled(3), 0, -scaled(3)), scaled(5), tone.solid);
    }
    drawFitted(painter, {box.topLeft() + QPointF(scaled(8), 0), letter.bottomLeft()}, label.text,
               fontOf(TextRole::Strong), colours.text, Qt::AlignLeft | Qt::AlignVCenter);
    drawFitted(painter, letter, label.worth ? markOf(*label.worth) : QStringLiteral("?"),
               fontOf(TextRole::Strong), hasScore ? colours.onSolid : tone.ink);
}

void drawEdge(QPainter& painter, const QRectF& from, const QRectF& to, const TreeLabel& label,
              const Colours& colours) {
    const double spine = from.right() + scaled(8);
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

// One upright line for each parent, cut to the part in view, however many children hang on it.
void drawSpines(QPainter& painter, const TreeLayout& layout, const QRectF& part,
                const Colours& colours) {
    painter.setPen(edgePen(false, colours));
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

} // namespace

void paintTree(QPainter& painter, const TreeLayout& layout, const QRectF& part,
               const Colours& colours) {
    painter.setRenderHint(QPainter::Antialiasing);
    drawSpines(painter, layout, part, colours);
    const QRectF nearby =
        part.adjusted(-scaled(120), -layout.rowHeight(), layout.edgeWidth(), layout.rowHeight());
    for (std::size_t node = 0; node < layout.countShown(); ++node) {
        const QRectF box = layout.boxOf(node);
        if (!nearby.intersects(box)) {
            continue;
        }
        const TreeLabel label = layout.drawing().label(node);
        if (node > 0) {
            drawEdge(painter, layout.boxOf(layout.drawing().parents[node]), box, label, colours);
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

double titleHeightOf(const TreeLayout& layout) {
    return layout.drawing().columnTitle ? scaled(treeTitleHeight) : 0;
}

void paintColumnTitles(QPainter& painter, const TreeLayout& layout, const QRectF& part,
                       const Colours& colours) {
    const double height = titleHeightOf(layout);
    painter.fillRect(QRectF(part.topLeft(), QSizeF(part.width(), height)), colours.card);
    for (Count depth = 0; height > 0 && depth < layout.columns(); ++depth) {
        const QRectF box(layout.columnLeft(depth), part.top(),
                         layout.nodeWidth() + layout.edgeWidth() - scaled(6), height);
        if (part.intersects(box)) {
            drawFitted(painter, box, layout.drawing().columnTitle(depth), fontOf(TextRole::Caption),
                       colours.muted, Qt::AlignLeft | Qt::AlignVCenter);
        }
    }
}

void paintTreeWithin(QPainter& painter, TreeLayout layout, const QRectF& area,
                     const Colours& colours) {
    constexpr double smallest = 0.4;
    const double titles = titleHeightOf(layout);
    const QSizeF size = layout.size() + QSizeF(0, titles);
    const double zoom = std::clamp(
        std::min(area.width() / size.width(), area.height() / size.height()), smallest, largestFit);
    layout.spreadOver(area.height() / zoom - titles);
    const QSizeF spare =
        (area.size() - (layout.size() + QSizeF(0, titles)) * zoom).expandedTo({0, 0}) / 2;
    const QRectF part(QPointF(0, -titles), area.size() / zoom);
    painter.save();
    painter.setClipRect(area);
    painter.translate(area.topLeft() + QPointF(spare.width(), spare.height() + titles * zoom));
    painter.scale(zoom, zoom);
    paintTree(painter, layout, part, colours);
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
