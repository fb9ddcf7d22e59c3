#pragma once

#include "ui/views/trees/tree_layout.h"

#include <QWidget>

namespace lastmove {

/// Shows a tree of any size. Dragging and the wheel pan it; Ctrl with the wheel, and + and −, zoom.
class TreeView : public QWidget {
    Q_OBJECT

public:
    /// A view that is only for watching leaves the arrow keys to the pane.
    enum class Use { Watching, Selecting };

    explicit TreeView(Use use);

    /// Keeps the `focus` node in view.
    void showTree(TreeDrawing drawing, std::size_t focus);
    /// For a slide: the tree is fitted as paintTreeWithin() fits it.
    void preferWholeTree() { prefersWhole_ = true; }
    void clear();
    /// Null while the view is blank.
    const TreeLayout* tree() const { return tree_ ? &*tree_ : nullptr; }
    double zoom() const { return zoom_; }
    bool isZoomedByHand() const { return zoomedByHand_; }
    /// The most that it can show at a zoom of 1.
    QSizeF roomForTree() const;
    std::size_t focusNode() const { return focus_; }
    QPoint pointOf(std::size_t node) const;
    void zoomIn();
    void zoomOut();
    /// Shows the whole tree, or as much as the smallest zoom can.
    void fit();
    QSize minimumSizeHint() const override;

signals:
    /// A click, Enter or Space.
    void nodeChosen(std::size_t node);
    /// A double click, or Ctrl+Enter.
    void nodeOpened(std::size_t node);
    void zoomedByHandChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QSizeF extent() const;
    void setZoomedByHand(bool byHand);
    void fitAutomatically();
    QRectF room() const;
    double fittingZoom(QSizeF size) const;
    void panTo(QPointF origin);
    void zoomAbout(QPointF point, double factor);
    void spreadRows();
    void follow();
    void drawScrollMarks(QPainter& painter) const;
    bool moveFocus(int key);
    std::optional<std::size_t> nodeAt(QPointF point) const;

    bool selectable_;
    bool prefersWhole_ = false;
    std::optional<TreeLayout> tree_;
    std::size_t focus_ = 0;
    double zoom_ = 1;
    bool zoomedByHand_ = false;
    /// Whether the view keeps room for all that the tree will become, so that nothing moves as it
    /// grows.
    bool isSteady_ = true;
    /// Where the tree's top left corner is drawn.
    QPointF origin_;
    std::optional<QPointF> pressedAt_;
    bool dragged_ = false;
    bool clickedNode_ = false;
};

} // namespace lastmove
