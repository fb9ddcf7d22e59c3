#include "ui/views/trees/tree_layout.h"

#include "ui/kit/theme/theme.h"
#include "ui/model/games/words.h"

#include <QFontMetricsF>

#include <algorithm>
#include <cmath>
#include <utility>

namespace lastmove {

TreeLayout::TreeLayout(TreeDrawing drawing)
    : drawing_(std::move(drawing)),
      places_(drawing_.parents.size()),
      rowHeight_(scaled(treeRowHeight)),
      rowPitch_(rowHeight_) {
    rows_ = placeRows();
    noteWidth_ = measureLabels();
    width_ = columnLeft(columns_ - 1) + nodeWidth_ + noteWidth_;
    if (drawing_.columnTitle) {
        const double title = QFontMetricsF(fontOf(TextRole::Caption))
                                 .horizontalAdvance(drawing_.columnTitle(columns_ - 1));
        width_ =
            std::max(width_, columnLeft(columns_ - 1) + std::min(title, nodeWidth_ + edgeWidth_));
    }
}

QSizeF TreeLayout::sizeShown() const {
    if (countShown() == count()) {
        return size();
    }
    QRectF shown;
    for (std::size_t node = 0; node < countShown(); ++node) {
        shown |= boxOf(node);
    }
    return {shown.right() + scaled(8), shown.bottom() + scaled(4)};
}

void TreeLayout::spreadOver(double height) {
    rowPitch_ = std::clamp(std::floor(height / rows_), rowHeight_, 2.5 * scaled(treeRowHeight));
}

void TreeLayout::tighten() {
    rowHeight_ = scaled(23);
    rowPitch_ = rowHeight_;
}

void TreeLayout::wrapLastLevel(std::size_t lists) {
    rows_ = placeRows();
    // In such a tree the nodes before the last level are one line, so its depth counts them.
    const std::size_t first = columns_ - 1;
    if (lists < 2 || first == 0 || first + rowCount() != count() ||
        std::cmp_not_equal(std::ranges::count(places_, first, &Spot::depth), rowCount())) {
        return;
    }
    const std::size_t length = (rowCount() + lists - 1) / lists;
    for (std::size_t node = 0; node < count(); ++node) {
        places_[node].row = node < first ? 0 : static_cast<double>(1 + (node - first) % length);
        places_[node].list = node < first ? 0 : (node - first) / length;
    }
    rows_ = static_cast<double>(1 + length);
}

std::size_t TreeLayout::firstDeepest() const {
    return static_cast<std::size_t>(std::ranges::max_element(places_, {}, &Spot::depth) -
                                    places_.begin());
}

double TreeLayout::placeRows() {
    double rows = 0;
    for (std::size_t node = 0; node < count(); ++node) {
        places_[node] = {node == 0 ? 0 : places_[drawing_.parents[node]].depth + 1, rows};
        columns_ = std::max(columns_, places_[node].depth + 1);
        rows += isLeaf(node) ? 1 : 0;
    }
    // Midway between its children, but never so far from the first that one screen misses either.
    constexpr double farthest = 4;
    std::vector<double> lastChildRow(drawing_.centresParents ? count() : 0);
    for (std::size_t node = lastChildRow.size(); node-- > 0;) {
        if (!isLeaf(node)) {
            const double first = places_[node + 1].row;
            places_[node].row = std::min((first + lastChildRow[node]) / 2,
                                         std::max(first, places_[node].row + farthest));
        }
        double& last = lastChildRow[drawing_.parents[node]];
        last = std::max(last, places_[node].row);
    }
    return rows;
}

// From a sample, as there can be a million. A longer label is drawn smaller.
double TreeLayout::measureLabels() {
    const QFontMetricsF strong(fontOf(TextRole::Strong));
    const QFontMetricsF small(fontOf(TextRole::Small));
    double noteWidth = 0;
    markWidth_ = scaled(20);
    // An odd stride, as wins and losses take turns and only the losses have long notes.
    const std::size_t stride = drawing_.measuresEveryLabel ? 1 : (count() / 48) | 1U;
    for (std::size_t node = 0; node < count(); node += stride) {
        const TreeLabel label = drawing_.label(node);
        nodeWidth_ =
            std::max(nodeWidth_, label.ellipsis ? 0 : strong.horizontalAdvance(label.text));
        if (label.worth && label.worth->score) {
            markWidth_ =
                std::max(markWidth_, strong.horizontalAdvance(markOf(*label.worth)) + scaled(10));
        }
        edgeWidth_ = std::max(edgeWidth_, small.horizontalAdvance(label.move));
        // In a sample, a node that shows no note speaks for the leaves that were missed.
        if (isLeaf(node) || stride > 1) {
            noteWidth = std::max(noteWidth, small.horizontalAdvance(label.note));
        }
        if (label.ellipsis) {
            noteWidth =
                std::max(noteWidth, small.horizontalAdvance(label.text) - nodeWidth_ - scaled(34));
        }
    }
    nodeWidth_ += scaled(18) + markWidth_;
    edgeWidth_ = std::max<double>(edgeWidth_, scaled(14)) + scaled(24);
    return noteWidth + scaled(8);
}

QRectF TreeLayout::boxOf(std::size_t node) const {
    const double height = std::min(scaled(treeRowHeight) * 0.8, rowPitch_ * 0.88);
    return {columnLeft(places_[node].depth) + offsetOf(places_[node]),
            (places_[node].row + 0.5) * rowPitch_ - height / 2, nodeWidth_, height};
}

std::optional<std::size_t> TreeLayout::nodeAt(QPointF point) const {
    for (std::size_t node = 0; node < count(); ++node) {
        // A leaf's note is part of it.
        if (boxOf(node).adjusted(0, 0, isLeaf(node) ? edgeWidth_ : 0, 0).contains(point)) {
            return node;
        }
    }
    return std::nullopt;
}

std::size_t TreeLayout::neighbourOf(std::size_t node, bool below) const {
    // Going up from 0 wraps round to a huge index, which ends the loop too.
    for (std::size_t other = below ? node + 1 : node - 1; other < count();
         below ? ++other : --other) {
        if (places_[other].depth == places_[node].depth) {
            return other;
        }
    }
    return node;
}

} // namespace lastmove
