#include "ui/check/sheet_view.h"

#include "ui/check/sheet_delegate.h"
#include "ui/games/words.h"
#include "ui/theme/theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>

#include <algorithm>

namespace lastmove {
namespace {

// Measuring every cell of a large sheet would take seconds.
constexpr qsizetype measuredCells = 120;
// A longer remark is cut short.
constexpr qsizetype measuredLetters = 24;

bool isTitle(const QStringList& row) {
    return row.value(0).size() > 14 && row.count(QString()) == row.size() - 1 &&
           row[0].front().isLetter();
}

} // namespace

SheetView::SheetView() : model_(new SheetModel(this)) {
    setModel(model_);
    setItemDelegate(new SheetDelegate(this));
    setFrameShape(QFrame::NoFrame);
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
}

void SheetView::showSheet(const Sheet& sheet) {
    const CellRef current = SheetModel::cellOf(currentIndex());
    model_->setSheet(sheet);
    fitColumns();
    if (!currentIndex().isValid()) {
        goToCell(current);
    }
}

void SheetView::fitColumns() {
    const QFontMetrics metrics(fontOf(TextRole::Small));
    const QList<QStringList>& rows = model_->sheet().rows;
    clearSpans();
    // Line numbers are for finding one's place in a file; elsewhere they would pass for positions.
    verticalHeader()->setHidden(model_->sheet().lines.isEmpty());
    verticalHeader()->setDefaultSectionSize(scaled(34));
    const int cellWidth = std::clamp((width() - scaled(90)) / 10, scaled(32), scaled(46));
    horizontalHeader()->setMinimumSectionSize(1);
    horizontalHeader()->setDefaultSectionSize(cellWidth);
    const int columns = model_->columnCount({});
    std::vector<int> widths(static_cast<std::size_t>(std::min<qsizetype>(columns, measuredCells)),
                            cellWidth);
    widths.back() = columns <= measuredCells ? scaled(20) : cellWidth;
    for (int index = 0; index < std::min(rows.size(), measuredCells); ++index) {
        const QStringList& row = rows[index];
        // A title runs across the sheet, and does not widen its column.
        if (isTitle(row)) {
            setSpan(index, 0, 1, columns);
            widths.back() = std::max(widths.back(), columns < 6 ? scaled(160) : 0);
            continue;
        }
        for (std::size_t column = 0; column < widths.size(); ++column) {
            for (const QString& line :
                 SheetDelegate::linesOf(row.value(static_cast<qsizetype>(column)))) {
                widths[column] =
                    std::max(widths[column],
                             metrics.horizontalAdvance(line.left(measuredLetters)) + scaled(16));
            }
        }
    }
    for (int column = 0; const int each : widths) {
        setColumnWidth(column++, each);
    }
}

void SheetView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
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
    // A line of play has no answer cells, but has room after each arrow.
    const QList<QStringList>& rows = model_->sheet().rows;
    const CellRef afterArrow{1, rows.value(1).indexOf(QString())};
    goToCell(open != cells.end()
                 ? *open
                 : (cells.empty() && afterArrow.column > 0 ? afterArrow : CellRef()));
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
    Sheet sheet = model_->sheet();
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (qsizetype row = range.top(); row <= range.bottom() && row < sheet.rows.size(); ++row) {
            for (qsizetype column = range.left();
                 column <= range.right() && column < sheet.rows.at(row).size(); ++column) {
                sheet.set({row, column}, {});
            }
        }
    }
    emit edited(sheet);
}

void SheetView::copySelected() const {
    const QItemSelectionRange range = selectionModel()->selection().value(0);
    QStringList lines;
    for (qsizetype row = range.top(); range.isValid() && row <= range.bottom(); ++row) {
        lines << model_->sheet().rows.value(row).mid(range.left(), range.width()).join(u'\t');
    }
    QGuiApplication::clipboard()->setText(lines.join(u'\n'));
}

bool SheetView::fillFromKey(const QKeyEvent& event) {
    const QString key = event.text().toUpper();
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
    const CellRef cell = SheetModel::cellOf(currentIndex());
    const bool onAnswer = model_->isAnswerCell(cell);
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->matches(QKeySequence::Paste)) {
        emit pasteAsked();
    } else if (event->matches(QKeySequence::Copy)) {
        copySelected();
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

} // namespace lastmove
