#include "ui/views/steps/table_view.h"

#include "ui/kit/theme/focus_ring.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/accessible.h"
#include "ui/kit/widgets/label.h"
#include "ui/model/games/words.h"
#include "ui/model/text/tr.h"
#include "ui/views/steps/table_painter.h"
#include "ui/views/steps/table_rows.h"

#include <QHelpEvent>
#include <QMouseEvent>
#include <QToolTip>

namespace lastmove::steps {

TableView::TableView() {
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleRole(*this, QAccessible::Graphic);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

QSize TableView::minimumSizeHint() const {
    return {scaled(260), scaled(126)};
}

void TableView::showStep(std::shared_ptr<const Trace> trace, Step step,
                         std::shared_ptr<const Words> words, TableFit fit) {
    fit_ = fit;
    trace_ = std::move(trace);
    step_ = std::move(step);
    words_ = std::move(words);
    setAccessibleValue(*this, trace_ ? spokenCell() : QString());
    update();
}

QString TableView::spokenCell() const {
    const QString value = step_.shows(step_.cell) ? valueText(*step_.table, step_.cell) : "?";
    return Tr::tr("The cell for %1 holds %2.").arg(words_->describe(positionOf(step_.cell)), value);
}

void TableView::showNamed(const std::vector<Count>& sizes) {
    named_ = sizes;
    update();
}

TableLayout TableView::cellLayout() const {
    return trace_ ? layOutTable(step_, *words_, QRectF(rect()).adjusted(2, 2, -2, -2), fit_)
                  : TableLayout();
}

QPoint TableView::pointOf(Cell cell) const {
    const TableLayout placed = cellLayout();
    return placed.magnifier.toRoom(placed.find(cell)->box.center()).toPoint();
}

void TableView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Colours& colours = coloursOf(*this);
    if (trace_) {
        const TableLayout placed = cellLayout();
        paintTable(painter, step_, placed, colours);
        if (step_.kind == StepKind::Ask) {
            ringNamed(painter, placed);
        }
    }
    drawFocusRing(painter, *this);
}

void TableView::ringNamed(QPainter& painter, const TableLayout& placed) const {
    painter.save();
    painter.setTransform(placed.magnifier.transform(), true);
    const Count readRow = step_.cell.row + (step_.table->isGrid() ? 1 : 0);
    for (const Count size : named_) {
        if (const TableLayout::PlacedCell* cell = placed.find({size, readRow})) {
            drawBox(painter, cell->box.adjusted(-2, -2, 2, 2), scaled(8), {},
                    coloursOf(*this).series[0], 3);
        }
    }
    painter.restore();
}

std::optional<Cell> TableView::cellAt(QPointF point) const {
    const TableLayout placed = cellLayout();
    const TableLayout::PlacedCell* hit = placed.at(point);
    return hit != nullptr && step_.table->contains(hit->cell) ? std::optional(hit->cell)
                                                              : std::nullopt;
}

Position TableView::positionOf(Cell cell) const {
    return step_.table->positionAt(cell);
}

bool TableView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QString text;
    if (const std::optional<Cell> cell = cellAt(help->pos())) {
        text = plainToolTip(words_->title(positionOf(*cell)) + u'\n' +
                            Tr::tr("Click to step here. Double-click to make it the position."));
    }
    QToolTip::showText(help->globalPos(), text, this);
    return true;
}

void TableView::mousePressEvent(QMouseEvent* event) {
    clicked_.reset();
    const std::optional<Cell> cell = cellAt(event->position());
    if (!cell || event->button() != Qt::LeftButton) {
        return;
    }
    clicked_ = positionOf(*cell);
    emit cellChosen(*cell, step_.table->entry(*cell).order);
}

void TableView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    if (clicked_) {
        emit positionChosen(*clicked_);
    }
}

} // namespace lastmove::steps
