#include "ui/panes/check/role_header.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/widgets/accessible.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"
#include "ui/panes/check/role_colours.h"
#include "ui/panes/check/sheet_model.h"

#include <QKeyEvent>

#include <algorithm>

namespace lastmove::check {
namespace {

constexpr double letterHeight = 16;
constexpr double lineHeight = 15;

} // namespace

RoleHeader::RoleHeader(const SheetModel& model) : QHeaderView(Qt::Horizontal), model_(model) {
    setObjectName("roles");
    setFocusPolicy(Qt::TabFocus);
    setSectionResizeMode(Fixed);
    setMinimumSectionSize(1);
    setAccessibleRole(*this, QAccessible::ButtonMenu);
    connect(&model, &SheetModel::headerDataChanged, viewport(), qOverload<>(&QWidget::update));
}

int RoleHeader::buttonCount() const {
    return static_cast<int>(model_.roles().columns.size());
}

// A column with no one role claims none, but can still be given one.
QStringList RoleHeader::linesOf(int column) const {
    QStringList lines = model_.roleLinesOf(column);
    if (lines.isEmpty()) {
        return {QStringLiteral("▾")};
    }
    lines.last() += " ▾";
    return lines;
}

int RoleHeader::widthFor(int column) const {
    if (column >= buttonCount()) {
        return 0;
    }
    const QFontMetrics metrics(fontOf(TextRole::Caption));
    int widest = 0;
    for (const QString& line : linesOf(column)) {
        widest = std::max(widest, metrics.horizontalAdvance(line));
    }
    return std::min(widest + scaled(18), scaled(180));
}

QSize RoleHeader::sizeHint() const {
    const bool namesPositions = std::ranges::any_of(
        model_.roles().columns, [](const auto& each) { return each && each->asked; });
    const int lines = namesPositions ? 2 : 1;
    return {scaled(100), scaled(letterHeight + lines * lineHeight + 20)};
}

void RoleHeader::paintSection(QPainter* painter, const QRect& area, int column) const {
    const Colours& colours = coloursOf(*this);
    painter->fillRect(area, colours.card);
    if (column >= buttonCount()) {
        return;
    }
    // Questions and messages name a column by its letter.
    const QRectF letter(area.left(), area.top(), area.width(), scaled(letterHeight));
    drawFitted(*painter, letter, letterOfColumn(column), fontOf(TextRole::Small), colours.muted);

    const QRectF box = QRectF(area).adjusted(1.5, letter.height() + 1, -1.5, -scaled(5));
    QColor ground = tintOf(model_.roles().ofColumn(column).value_or(ColumnRole{}).role, colours);
    if (model_.isColumnInQuestion(column)) {
        ground = colours.highlight;
    }
    drawBox(*painter, box, scaled(7), ground, colours.faint);
    if (hasFocus() && column == std::min(current_, buttonCount() - 1)) {
        drawBox(*painter, box, scaled(7), {}, colours.text, 2);
    }
    const QStringList lines = linesOf(column);
    const QFont font = fontOf(TextRole::Caption);
    QRectF lineBox(box.left() + 3, 0, box.width() - 6, scaled(lineHeight));
    lineBox.moveTop(box.center().y() - lineBox.height() * static_cast<double>(lines.size()) / 2);
    for (const QString& line : lines) {
        drawFitted(*painter, lineBox,
                   QFontMetricsF(font).elidedText(line, Qt::ElideRight, lineBox.width()), font,
                   colours.text);
        lineBox.translate(0, lineBox.height());
    }
}

void RoleHeader::goTo(int column) {
    current_ = std::clamp(column, 0, std::max(0, buttonCount() - 1));
    emit columnReached(current_);
    setAccessibleValue(*this, joinTitles(Tr::tr("Column %1").arg(letterOfColumn(current_)),
                                         model_.roleLinesOf(current_).join(", ")));
    viewport()->update();
}

void RoleHeader::openMenu(int column) {
    if (column < 0 || column >= buttonCount()) {
        return;
    }
    goTo(column);
    const QPoint below(std::max(0, sectionViewportPosition(column)), height());
    emit menuAsked(column, viewport()->mapToGlobal(below));
}

void RoleHeader::mousePressEvent(QMouseEvent* event) {
    openMenu(logicalIndexAt(event->position().toPoint()));
}

void RoleHeader::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left:
        goTo(current_ - 1);
        break;
    case Qt::Key_Right:
        goTo(current_ + 1);
        break;
    case Qt::Key_Home:
        goTo(0);
        break;
    case Qt::Key_End:
        goTo(buttonCount() - 1);
        break;
    case Qt::Key_Down:
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter:
        openMenu(std::min(current_, buttonCount() - 1));
        break;
    default:
        // Left to the sheet, a key would type into a cell.
        break;
    }
}

// QAbstractItemView's handlers are for cells, and would move the sheet's cursor.
void RoleHeader::focusInEvent(QFocusEvent* /*event*/) {
    goTo(current_);
}

void RoleHeader::focusOutEvent(QFocusEvent* /*event*/) {
    viewport()->update();
}

} // namespace lastmove::check
