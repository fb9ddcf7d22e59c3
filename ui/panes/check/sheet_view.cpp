#include "ui/panes/check/sheet_view.h"

#include "ui/kit/theme/magnifier.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/check/sheet_edits.h"
#include "ui/model/games/words.h"
#include "ui/model/text/tr.h"
#include "ui/panes/check/role_header.h"
#include "ui/panes/check/sheet_delegate.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

#include <algorithm>
#include <numeric>

namespace lastmove::check {
namespace {

// Measuring every cell of a large sheet would take seconds.
constexpr int measuredCells = 120;
constexpr int usualRowHeight = 34;
// A longer remark is cut short.
constexpr qsizetype measuredLetters = 24;

} // namespace

SheetView::SheetView(SheetOf whose)
    : model_(new SheetModel(whose, this)),
      header_(new RoleHeader(*model_)),
      delegate_(new SheetDelegate(this)) {
    setHorizontalHeader(header_);
    setHorizontalScrollMode(ScrollPerPixel);
    setModel(model_);
    setItemDelegate(delegate_);
    setFrameShape(QFrame::NoFrame);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumHeight(110);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionMode(QAbstractItemView::ContiguousSelection);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    horizontalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultAlignment(Qt::AlignCenter);
    verticalHeader()->setHighlightSections(false);
    setTextRole(*verticalHeader(), TextRole::Small);
    verticalHeader()->setSectionsClickable(false);
    connect(header_, &RoleHeader::menuAsked, this, &SheetView::roleMenuAsked);
    connect(header_, &RoleHeader::columnReached, this, &SheetView::scrollToColumn);
}

void SheetView::showSheet(const Sheet& sheet) {
    const CellRef current = SheetModel::cellOf(currentIndex());
    model_->setSheet(sheet);
    fitColumns();
    if (!currentIndex().isValid()) {
        goToCell(current);
    }
}

void SheetView::showRoles(std::shared_ptr<const SheetRoles> roles,
                          std::shared_ptr<const Words> words) {
    model_->setRoles(std::move(roles), std::move(words));
    fitColumns();
}

void SheetView::showQuestions(const std::vector<ReadingQuestion>& questions) {
    model_->setQuestions(questions);
    if (!questions.empty()) {
        scrollTo(model_->indexOf(questions.front().cell));
        scrollToColumn(questions.back().cell.column);
        scrollToColumn(questions.front().cell.column);
    }
}

void SheetView::scrollToColumn(int column) {
    const int left = header_->sectionPosition(column);
    const int least = left + columnWidth(column) - viewport()->width();
    QScrollBar& bar = *horizontalScrollBar();
    bar.setValue(std::min(left, std::max(least, bar.value())));
}

/// Also lets each title run across the sheet, so that it does not widen its column.
std::vector<int> SheetView::measureColumns(int least) {
    const QFontMetrics metrics(fontOf(TextRole::Strong));
    const QFontMetrics small(fontOf(TextRole::Caption));
    const Sheet& sheet = model_->sheet();
    const int columns = model_->columnCount({});
    std::vector<int> widths(static_cast<std::size_t>(std::min(columns, measuredCells)), least);
    const bool endsInSpare = model_->isEditable() && columns <= measuredCells;
    if (endsInSpare) {
        widths.back() = scaled(20);
    }
    clearSpans();
    for (int row = 0; row < std::min(sheet.rowCount(), measuredCells); ++row) {
        if (columns > 1 && SheetDelegate::isTitle(sheet, row)) {
            setSpan(row, 0, 1, columns);
            widths.back() = std::max(widths.back(), columns < 4 ? scaled(120) : 0);
            continue;
        }
        for (int column = 0; int& width : widths) {
            const CellRef cell{row, column++};
            const CellRole role = model_->roles().at(cell);
            const bool isMinor = role == CellRole::Heading || role == CellRole::NotMarked;
            for (const QString& line : SheetDelegate::linesOf(sheet.at(cell).left(100))) {
                const int text =
                    (isMinor ? small : metrics).horizontalAdvance(line.left(measuredLetters));
                width = std::max(width, text + scaled(10));
            }
        }
    }
    for (int column = 0; int& width : widths) {
        width = std::max(width, header_->widthFor(column++));
    }
    return widths;
}

/// Shares out the room that is left among the columns that have a role.
void SheetView::widen(std::vector<int>& widths) const {
    const std::size_t count = std::min(model_->roles().columns.size(), widths.size());
    // The room for a scroll bar and line numbers is left free even without them, so that nothing
    // jumps.
    const int room = width() - scaled(44) - std::reduce(widths.begin(), widths.end());
    if (count == 0 || room <= 0) {
        return;
    }
    for (int& each : std::span(widths).first(count)) {
        each = std::max(each, std::min(each + room / static_cast<int>(count), scaled(300)));
    }
}

void SheetView::fitColumns() {
    const SheetRoles& roles = model_->roles();
    // Line numbers are for finding one's place in a file; elsewhere they would pass for positions.
    verticalHeader()->setHidden(model_->isEditable() && !model_->sheet().hasLines());
    verticalHeader()->setMinimumWidth(scaled(22));

    if (roles.columns.empty() && header_->hasFocus()) {
        setFocus();
    }
    header_->setHidden(roles.columns.empty());
    header_->setAccessibleName(Tr::tr("What each column holds"));
    const int cellWidth = std::clamp((width() - scaled(90)) / 10, scaled(32), scaled(46));
    if (header_->defaultSectionSize() != cellWidth) {
        header_->setDefaultSectionSize(cellWidth);
    }
    std::vector<int> widths = measureColumns(cellWidth);
    // There must be room to type "cut 25" after an arrow.
    if (roles.isPlay && widths.size() == 3) {
        widths[1] = std::max(widths[1], scaled(110));
    }
    // A small sheet grows to fill the view, and its type with it.
    const QSizeF wanted(std::reduce(widths.begin(), widths.end()) + scaled(44),
                        (model_->rowCount({}) + 1) * scaled(usualRowHeight));
    const double growth = std::min(Magnifier(rect(), wanted).factor(), 1.75);
    // Rows may grow further, until the cells are a little taller than wide.
    const double tallest = std::clamp(height() / wanted.height(), growth, growth * 1.6);
    verticalHeader()->setDefaultSectionSize(static_cast<int>(scaled(usualRowHeight) * tallest));
    delegate_->setGrowth(growth);
    for (int& each : widths) {
        each = static_cast<int>(each * growth);
    }
    widen(widths);
    for (int column = 0; const int each : widths) {
        setColumnWidth(column++, each);
    }
    updateGeometries();
}

void SheetView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

Picture SheetView::picture(const QString& title) const {
    return pictureOf(title, viewport()->size(),
                     [this](QPainter& painter, const QRectF& area, const Colours& /*colours*/) {
                         QStyleOptionViewItem option;
                         option.palette = paletteOf(Theme::Light);
                         painter.translate(area.topLeft());
                         for (int row = std::max(0, rowAt(0));
                              row < model_->sheet().rowCount() &&
                              rowViewportPosition(row) < area.height();
                              ++row) {
                             for (int column = std::max(0, columnAt(0));
                                  column < model_->sheet().widthOf(row) &&
                                  columnViewportPosition(column) < area.width();
                                  ++column) {
                                 const QModelIndex place = model_->indexOf({row, column});
                                 option.rect = visualRect(place);
                                 // A title's span hides the cells beside it.
                                 if (!isIndexHidden(place)) {
                                     delegate_->paint(&painter, option, place);
                                 }
                             }
                         }
                     });
}

void SheetView::goToCell(CellRef cell) {
    selectionModel()->setCurrentIndex(model_->indexOf(cell), QItemSelectionModel::ClearAndSelect);
    // The labels at the left stay in view wherever there is room.
    scrollTo(model_->indexOf({cell.row, 0}));
    scrollTo(currentIndex());
}

void SheetView::goToFirstOpenCell() {
    const std::vector<CellRef>& cells = model_->answerCells();
    const auto open = std::ranges::find_if(
        cells, [&](CellRef cell) { return model_->sheet().at(cell).isEmpty(); });
    if (open != cells.end()) {
        goToCell(*open);
        return;
    }
    // A line of play has no answer cells, but has room after each arrow.
    const CellRef afterArrow{1, 1};
    const bool isOpen =
        model_->sheet().indexOf(afterArrow) >= 0 && model_->sheet().view(afterArrow).isEmpty();
    goToCell(model_->roles().isPlay && isOpen ? afterArrow : CellRef());
}

void SheetView::moveAlongAnswers(int steps) {
    const std::vector<CellRef>& cells = model_->answerCells();
    const auto place =
        std::ranges::lower_bound(cells, SheetModel::cellOf(currentIndex())) - cells.begin() + steps;
    if (place >= 0 && place < std::ssize(cells)) {
        goToCell(cells[static_cast<std::size_t>(place)]);
    }
}

void SheetView::clearSelected() {
    const QItemSelection selection = selectionModel()->selection();
    QRect block;
    for (const QItemSelectionRange& range : selection) {
        block |= QRect(range.left(), range.top(), range.width(), range.height());
    }
    emit edited(withCleared(model_->sheet(), block));
}

void SheetView::copySelected() const {
    const QItemSelectionRange range = selectionModel()->selection().value(0);
    QStringList lines;
    for (int row = range.top(); range.isValid() && row <= range.bottom(); ++row) {
        lines << model_->sheet().row(row).mid(range.left(), range.width()).join(u'\t');
    }
    QGuiApplication::clipboard()->setText(lines.join(u'\n'));
}

bool SheetView::fillFromKey(const QKeyEvent& event) {
    // A move takes more than one key.
    const CellRole role = model_->roles().at(SheetModel::cellOf(currentIndex()));
    if (role == CellRole::Move || role == CellRole::Left) {
        return false;
    }
    const QString key = event.text().toUpper();
    // So may a number, which then goes into the editor.
    if (takesLongNumbers_ && key.size() == 1 && key[0].isDigit()) {
        return false;
    }
    QString answer = key.size() == 1 && (key[0].isDigit() || key == u'?') ? key : QString();
    for (const auto& [outcome, english] : {std::pair{Outcome::Win, u'W'}, {Outcome::Loss, u'L'}}) {
        answer = key == letterOf(outcome) || key == english ? letterOf(outcome) : answer;
    }
    if (!answer.isEmpty()) {
        model_->setData(currentIndex(), answer, Qt::EditRole);
    }
    if (!answer.isEmpty() || event.key() == Qt::Key_Space) {
        moveAlongAnswers(1);
        return true;
    }
    return false;
}

void SheetView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy)) {
        copySelected();
    } else if (event->key() == Qt::Key_Down && event->modifiers().testFlag(Qt::AltModifier)) {
        header_->openMenu(currentIndex().column());
    } else if (model_->isEditable()) {
        editFromKey(event);
    } else {
        QTableView::keyPressEvent(event);
    }
}

void SheetView::editFromKey(QKeyEvent* event) {
    const CellRef cell = SheetModel::cellOf(currentIndex());
    const bool onAnswer = model_->isAnswerCell(cell);
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->matches(QKeySequence::Paste)) {
        emit pasteAsked();
    } else if (event->key() == Qt::Key_Backspace || event->key() == Qt::Key_Delete) {
        if (event->key() == Qt::Key_Backspace && onAnswer && model_->sheet().at(cell).isEmpty()) {
            moveAlongAnswers(-1);
        }
        clearSelected();
    } else if (enter && state() == EditingState) {
        // The editor commits after this event, so the move has to wait for it.
        QMetaObject::invokeMethod(
            this,
            [this, onAnswer, cell] {
                onAnswer ? moveAlongAnswers(1) : goToCell({cell.row + 1, cell.column});
            },
            Qt::QueuedConnection);
    } else if (enter) {
        edit(currentIndex());
    } else if (!onAnswer || !fillFromKey(*event)) {
        QTableView::keyPressEvent(event);
    }
}

} // namespace lastmove::check
