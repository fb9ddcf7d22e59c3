#include "ui/views/trees/tree_view.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/focus_ring.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/accessible.h"
#include "ui/model/games/words.h"
#include "ui/views/trees/tree_painter.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>
#include <utility>

namespace lastmove {
namespace {

constexpr double zoomStep = 1.25;

} // namespace

TreeView::TreeView(Use use) : selectable_(use == Use::Selecting) {
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMouseTracking(true);
    setAccessibleRole(*this, QAccessible::Graphic);
}

QSize TreeView::minimumSizeHint() const {
    return {scaled(200), scaled(90)};
}

void TreeView::showTree(TreeDrawing drawing, std::size_t focus) {
    const bool staysPut = tree_ && focus == focus_ && focus > 0;
    const QPoint was = staysPut ? pointOf(focus) : QPoint();
    tree_.emplace(std::move(drawing));
    spreadRows();
    focus_ = focus;
    if (staysPut) {
        origin_ += was - pointOf(focus);
    }
    follow();
}

void TreeView::clear() {
    tree_.reset();
    focus_ = 0;
    zoomedByHand_ = false;
    origin_ = {width() * 1.0, height() * 1.0};
    update();
}

QPoint TreeView::pointOf(std::size_t node) const {
    return (origin_ + tree_->boxOf(node).center() * zoom_).toPoint();
}

QRectF TreeView::room() const {
    return QRectF(rect()).adjusted(6, 4 + titleHeightOf(*tree_) * zoom_, -6, -4);
}

// A tree cannot be dragged out of sight. One that fits is centred, but one that is still spreading
// starts at the left.
void TreeView::panTo(QPointF origin) {
    const QRectF area = room();
    const QSizeF spare = area.size() - extent() * zoom_;
    const auto placed = [](double wanted, double start, double free, double centring) {
        return free >= 0 ? start + free * centring : std::clamp(wanted, start + free, start);
    };
    origin_ = {placed(origin.x(), area.left(), spare.width(), isSteady_ ? 0.5 : 0),
               placed(origin.y(), area.top(), spare.height(), 0.5)};
    update();
}

QSizeF TreeView::extent() const {
    return isSteady_ ? tree_->size() : tree_->sizeShown();
}

// A tree that nearly fits is shrunk. A larger one is panned, at a size that is easier to read.
void TreeView::fitAutomatically() {
    if (prefersWhole_) {
        zoom_ = fitWithin(*tree_, roomForTree());
        return;
    }
    tree_->spreadOver(0);
    const double whole = fittingZoom(tree_->size());
    isSteady_ = selectable_ || (tree_->drawing().grown && whole >= smallestFit);
    if (!isSteady_) {
        zoom_ = std::clamp(fittingZoom(tree_->sizeShown()), smallestFit, 1.25);
    } else {
        zoom_ = whole >= smallestFit ? std::min(whole, largestFit) : 1;
    }
}

void TreeView::spreadRows() {
    tree_->spreadOver(0);
    tree_->spreadOver(room().height() / zoom_ * tree_->size().height() / extent().height());
}

void TreeView::follow() {
    if (!tree_) {
        return;
    }
    if (!zoomedByHand_) {
        fitAutomatically();
    }
    spreadRows();
    // With its note, or the start of its children.
    const double beyond = selectable_ ? tree_->edgeWidth() + tree_->nodeWidth() : scaled(70);
    const QRectF node =
        tree_->boxOf(focus_).adjusted(0, -tree_->rowHeight() / 2, beyond, tree_->rowHeight() / 2);
    const QRectF area = room();
    panTo({std::max(std::min(origin_.x(), area.right() - node.right() * zoom_),
                    area.left() - node.left() * zoom_),
           std::max(std::min(origin_.y(), area.bottom() - node.bottom() * zoom_),
                    area.top() - node.top() * zoom_)});
    const auto label = tree_->drawing().label(focus_);
    setAccessibleValue(*this, label.worth ? label.text + ": " + markOf(*label.worth) : label.text);
}

double TreeView::fittingZoom(QSizeF size) const {
    const double exact = std::min(roomForTree().width() / size.width(),
                                  roomForTree().height() / (size.height() + titleHeightOf(*tree_)));
    // In steps, so that Qt can reuse the letters that it has drawn.
    return std::floor(exact * 32) / 32;
}

QSizeF TreeView::roomForTree() const {
    return size() - QSize(12, 8);
}

void TreeView::setZoomedByHand(bool byHand) {
    if (std::exchange(zoomedByHand_, byHand) != byHand) {
        emit zoomedByHandChanged();
    }
}

void TreeView::fit() {
    setZoomedByHand(false);
    follow();
    if (const double whole = tree_ ? fittingZoom(extent()) : zoom_; whole < zoom_) {
        zoomAbout({}, whole / zoom_);
    }
}

void TreeView::zoomIn() {
    zoomAbout(QRectF(rect()).center(), zoomStep);
}

void TreeView::zoomOut() {
    zoomAbout(QRectF(rect()).center(), 1 / zoomStep);
}

void TreeView::zoomAbout(QPointF point, double factor) {
    if (tree_) {
        const double before = std::exchange(zoom_, std::clamp(zoom_ * factor, 0.15, 4.0));
        panTo(point - (point - origin_) * zoom_ / before);
        setZoomedByHand(true);
    }
}

void TreeView::resizeEvent(QResizeEvent* /*event*/) {
    follow();
}

void TreeView::paintEvent(QPaintEvent* /*event*/) {
    if (!tree_) {
        return;
    }
    const Colours& colours = coloursOf(*this);
    QPainter painter(this);
    painter.translate(origin_);
    painter.scale(zoom_, zoom_);
    QRectF part(-origin_ / zoom_, QSizeF(size()) / zoom_);
    paintTree(painter, *tree_, part, colours);
    if (selectable_ && hasFocus()) {
        drawBox(painter, tree_->boxOf(focus_).adjusted(-2, -2, 2, 2), scaled(8), {}, colours.text,
                2);
    }
    part.setTop(std::max(part.top(), -titleHeightOf(*tree_)));
    paintColumnTitles(painter, *tree_, part, colours);
    painter.resetTransform();
    drawScrollMarks(painter);
    if (!selectable_) {
        drawFocusRing(painter, *this);
    }
}

// Like a scroll bar's handle, so that a tree that runs past an edge is seen to go on.
void TreeView::drawScrollMarks(QPainter& painter) const {
    const Colours& colours = coloursOf(*this);
    const QRectF area = room();
    const QSizeF whole = extent() * zoom_;
    const double thickness = 5;
    const auto span = [](double start, double shown, double hidden, double length) {
        const double size = std::max(shown * shown / length, 24.0);
        return std::pair(start + (shown - size) * hidden / (length - shown), size);
    };
    if (whole.width() > area.width() + 1) {
        const auto [left, size] =
            span(area.left(), area.width(), area.left() - origin_.x(), whole.width());
        drawBox(painter, {left, height() - thickness, size, thickness}, thickness / 2,
                colours.faint);
    }
    if (whole.height() > area.height() + 1) {
        const auto [top, size] =
            span(area.top(), area.height(), area.top() - origin_.y(), whole.height());
        drawBox(painter, {width() - thickness, top, thickness, size}, thickness / 2, colours.faint);
    }
}

std::optional<std::size_t> TreeView::nodeAt(QPointF point) const {
    return tree_ && selectable_ ? tree_->nodeAt((point - origin_) / zoom_) : std::nullopt;
}

void TreeView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        pressedAt_ = event->position();
        dragged_ = false;
        clickedNode_ = false;
    }
}

void TreeView::mouseMoveEvent(QMouseEvent* event) {
    if (!pressedAt_ || !tree_) {
        setCursor(nodeAt(event->position()) ? Qt::PointingHandCursor : Qt::OpenHandCursor);
        return;
    }
    const QPointF moved = event->position() - *pressedAt_;
    dragged_ = dragged_ || moved.manhattanLength() >= QApplication::startDragDistance();
    if (dragged_) {
        pressedAt_ = event->position();
        panTo(origin_ + moved);
    }
}

void TreeView::mouseReleaseEvent(QMouseEvent* event) {
    const bool clicked = std::exchange(pressedAt_, std::nullopt) && !dragged_;
    if (const auto node = clicked ? nodeAt(event->position()) : std::nullopt) {
        focus_ = *node;
        clickedNode_ = true;
        emit nodeChosen(*node);
    }
}

// The first click may have moved the nodes, so the second does not look again.
void TreeView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    if (tree_ && clickedNode_) {
        emit nodeOpened(focus_);
    }
}

void TreeView::wheelEvent(QWheelEvent* event) {
    const QPoint turned = event->angleDelta();
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomAbout(event->position(), std::pow(1.2, turned.y() / 120.0));
    } else if (tree_) {
        panTo(origin_ +
              (event->modifiers().testFlag(Qt::ShiftModifier) ? turned.transposed() : turned) *
                  0.8);
    }
}

bool TreeView::moveFocus(int key) {
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        focus_ = tree_->neighbourOf(focus_, key == Qt::Key_Down);
    } else if (key == Qt::Key_Left || key == Qt::Key_Home) {
        focus_ = key == Qt::Key_Left ? tree_->drawing().parents[focus_] : 0;
    } else if (key == Qt::Key_End) {
        focus_ = tree_->count() - 1;
    } else if (key == Qt::Key_Right && !tree_->isLeaf(focus_)) {
        ++focus_;
    } else {
        return false;
    }
    follow();
    return true;
}

void TreeView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (key == Qt::Key_Plus || key == Qt::Key_Equal) {
        zoomIn();
    } else if (key == Qt::Key_Minus) {
        zoomOut();
    } else if (key == Qt::Key_0) {
        fit();
    } else if (!tree_ || !selectable_) {
        event->ignore();
    } else if (enter && event->modifiers().testFlag(Qt::ControlModifier)) {
        emit nodeOpened(focus_);
    } else if (enter || key == Qt::Key_Space || (key == Qt::Key_Right && tree_->isLeaf(focus_))) {
        emit nodeChosen(focus_);
    } else {
        event->setAccepted(moveFocus(key));
    }
}

} // namespace lastmove
