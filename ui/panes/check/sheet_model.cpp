#include "ui/panes/check/sheet_model.h"

#include "ui/model/check/reading_text.h"
#include "ui/model/games/words.h"

#include <algorithm>

namespace lastmove::check {

SheetModel::SheetModel(SheetOf whose, QObject* parent)
    : QAbstractTableModel(parent), whose_(whose) {}

void SheetModel::setSheet(const Sheet& sheet) {
    const int spare = isEditable() ? 1 : 0;
    const int rows = std::max(1, sheet.rowCount() + spare);
    const int columns = std::max(1, sheet.width()) + spare;
    if (rows == rows_ && columns == columns_) {
        sheet_ = sheet;
        repaintAll();
        return;
    }
    beginResetModel();
    sheet_ = sheet;
    rows_ = rows;
    columns_ = columns;
    endResetModel();
}

void SheetModel::setRoles(std::shared_ptr<const SheetRoles> roles,
                          std::shared_ptr<const Words> words) {
    roles_ = roles ? std::move(roles) : std::make_shared<SheetRoles>();
    words_ = std::move(words);
    repaintAll();
}

bool SheetModel::isAnswerCell(CellRef cell) const {
    return std::ranges::binary_search(answerCells(), cell);
}

QStringList SheetModel::roleLinesOf(int column) const {
    const std::optional<ColumnRole> role = roles_->ofColumn(column);
    if (!role) {
        return {};
    }
    QStringList lines{nameOf(role->role, *words_)};
    if (role->asked) {
        lines.prepend(words_->title({role->asked->heaps, std::max<Count>(role->asked->turn, 1)}));
    }
    return lines;
}

void SheetModel::setQuestions(std::vector<ReadingQuestion> questions) {
    questions_ = std::move(questions);
    repaintAll();
}

bool SheetModel::isColumnInQuestion(int column) const {
    return std::ranges::any_of(questions_, [&](const ReadingQuestion& each) {
        return isAboutColumn(each) && each.cell.column == column;
    });
}

bool SheetModel::isInQuestion(CellRef cell) const {
    using enum ReadingQuestion::About;
    return std::ranges::any_of(questions_, [&](const ReadingQuestion& each) {
        if (isAboutColumn(each)) {
            return each.cell.column == cell.column;
        }
        if (each.about == Title || each.about == Lines || each.about == List) {
            return each.cell.row == cell.row;
        }
        return each.cell == cell;
    });
}

void SheetModel::setMarks(std::function<CellMark(CellRef)> mark,
                          std::function<QString(CellRef)> reason) {
    mark_ = std::move(mark);
    reason_ = std::move(reason);
    repaintAll();
}

void SheetModel::repaintAll() {
    emit dataChanged(index(0, 0), index(rows_ - 1, columns_ - 1));
    emit headerDataChanged(Qt::Horizontal, 0, 0);
}

QString SheetModel::noteOn(CellRef cell) const {
    constexpr qsizetype longestSurelyShown = 12;
    constexpr qsizetype longestNote = 400;
    if (reason_ && markAt(cell) != CellMark::None) {
        return reason_(cell);
    }
    // A column may be too narrow for its text.
    if (sheet_.view(cell).size() > longestSurelyShown) {
        return sheet_.at(cell).left(longestNote);
    }
    return {};
}

QVariant SheetModel::data(const QModelIndex& place, int role) const {
    const CellRef cell = cellOf(place);
    if (role == Qt::DisplayRole || role == Qt::EditRole) {
        return sheet_.at(cell);
    }
    if (role != Qt::ToolTipRole && role != Qt::AccessibleDescriptionRole) {
        return {};
    }
    const QString note = noteOn(cell);
    if (note.isEmpty()) {
        return {};
    }
    return role == Qt::ToolTipRole ? "<p>" + note.toHtmlEscaped() + "</p>" : note;
}

QVariant SheetModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole) {
        return {};
    }
    if (orientation == Qt::Vertical) {
        return sheet_.lineOf(section);
    }
    return roleLinesOf(section).join(", ");
}

Qt::ItemFlags SheetModel::flags(const QModelIndex& place) const {
    if (place.isValid() && isEditable()) {
        return QAbstractTableModel::flags(place) | Qt::ItemIsEditable;
    }
    return QAbstractTableModel::flags(place);
}

bool SheetModel::setData(const QModelIndex& place, const QVariant& value, int role) {
    if (role != Qt::EditRole || !place.isValid()) {
        return false;
    }
    emit typed(cellOf(place), value.toString().trimmed());
    return true;
}

} // namespace lastmove::check
