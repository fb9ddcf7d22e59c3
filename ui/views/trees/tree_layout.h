#pragma once

#include "solvers/core/verdict.h"

#include <lastmove/position.h>

#include <QPointF>
#include <QRectF>
#include <QSizeF>
#include <QString>

#include <functional>
#include <optional>

namespace lastmove {

/// At the usual text size.
inline constexpr int treeRowHeight = 32;
inline constexpr int treeTitleHeight = 22;

/// What one node of a tree shows.
struct TreeLabel {
    QString text;
    /// On the edge that leads to it.
    QString move;
    /// Beside a node with no children on show.
    QString note;
    std::optional<Worth> worth;
    bool current = false;
    /// On the way from the root to the current node.
    bool onPath = false;
    /// Drawn as an outline, as its value is still being worked out.
    bool open = false;
    bool repeated = false;
    /// Stands for nodes that are left out.
    bool ellipsis = false;
};

/// A tree as data. Labels are worked out only for the nodes in view.
struct TreeDrawing {
    /// Each node comes before its children, and they before its next sibling. The root is its own
    /// parent.
    std::vector<std::size_t> parents;
    std::function<TreeLabel(std::size_t node)> label;
    std::function<QString(Count depth)> columnTitle;
    /// Otherwise a parent is level with its first child, and nothing moves as the tree grows.
    bool centresParents = false;
    /// Otherwise its size comes from a sample of the labels, and a long one may stick out.
    bool measuresEveryLabel = false;
    /// For a tree that grows into a known shape: how many of its nodes are there so far.
    std::optional<std::size_t> grown;
};

/// Places a tree from left to right, with a row for each leaf.
class TreeLayout {
public:
    /// There must be a root.
    explicit TreeLayout(TreeDrawing drawing);

    const TreeDrawing& drawing() const { return drawing_; }
    std::size_t count() const { return places_.size(); }
    std::size_t countShown() const { return drawing_.grown.value_or(count()); }
    QSizeF size() const { return {width_ + offsetOf(places_.back()), rows_ * rowPitch_}; }
    /// Of the nodes that are there so far.
    QSizeF sizeShown() const;
    /// Moves the rows apart, so that a wide tree fills more of this height.
    void spreadOver(double height);
    /// Lets the rows come as close as they can, which saves shrinking their letters.
    void tighten();
    /// A tree that branches only at its last level can set that level in several lists, side by
    /// side below a line from their parent. Any other tree stays as it is.
    void wrapLastLevel(std::size_t lists);
    bool isWrapped() const { return places_.back().list > 0; }
    std::size_t rowCount() const { return static_cast<std::size_t>(rows_); }
    /// The first of the nodes in the last column.
    std::size_t firstDeepest() const;
    QRectF boxOf(std::size_t node) const;
    std::optional<std::size_t> nodeAt(QPointF point) const;
    /// The nearest node above or below in the same column, or the node itself.
    std::size_t neighbourOf(std::size_t node, bool below) const;
    bool isLeaf(std::size_t node) const {
        return node + 1 == count() || drawing_.parents[node + 1] != node;
    }

    Count columns() const { return columns_; }
    double columnLeft(Count depth) const {
        return static_cast<double>(depth) * (nodeWidth_ + edgeWidth_);
    }
    double nodeWidth() const { return nodeWidth_; }
    /// The room at the right of a node for its letter or its score.
    double markWidth() const { return markWidth_; }
    double edgeWidth() const { return edgeWidth_; }
    double rowHeight() const { return rowHeight_; }

private:
    struct Spot {
        Count depth = 0;
        double row = 0;
        /// Which of the lists of a wrapped level it is in.
        std::size_t list = 0;
    };

    double offsetOf(const Spot& spot) const {
        return static_cast<double>(spot.list) * (noteWidth_ + edgeWidth_ + nodeWidth_);
    }
    double placeRows();
    double measureLabels();

    TreeDrawing drawing_;
    std::vector<Spot> places_;
    Count columns_ = 1;
    double nodeWidth_ = 0;
    double markWidth_ = 0;
    double edgeWidth_ = 0;
    double noteWidth_ = 0;
    double rowHeight_;
    double rowPitch_;
    double rows_ = 0;
    double width_ = 0;
};

} // namespace lastmove
