#include "ui/check/sheet_model.h"

#include <algorithm>

namespace lastmove {

void SheetModel::setSheet(const Sheet& sheet) {
    qsizetype widest = 1;
    for (const QStringList& row : sheet.rows) {
        widest = std::max(widest, row.size());
    }
    const auto rows = static_cast<int>(sheet.rows.size() + 1);
    const auto columns = static_cast<int>(widest + 1);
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

void SheetModel::setAnswerCells(std::vector<CellRef> cells) {
    answerCells_ = std::move(cells);
    repaintAll();
}

bool SheetModel::isAnswerCell(CellRef cell) const {
    return std::ranges::binary_search(answerCells_, cell);
}

void SheetModel::setMarks(std::map<CellRef, CellMark> marks,
                          std::function<QString(CellRef)> reason) {
    marks_ = std::move(marks);
    reason_ = std::move(reason);
    repaintAll();
}

SheetModel::CellMark SheetModel::markAt(CellRef cell) const {
    const auto found = marks_.find(cell);
    return found != marks_.end() ? found->second : CellMark::None;
}

void SheetModel::repaintAll() {
    emit dataChanged(index(0, 0), index(rows_ - 1, columns_ - 1));
}

QVariant SheetModel::data(const QModelIndex& place, int role) const {
    const CellRef cell = cellOf(place);
    if (role == Qt::DisplayRole || role == Qt::EditRole) {
        return sheet_.at(cell);
    }
    if (role != Qt::ToolTipRole && role != Qt::AccessibleDescriptionRole) {
        return {};
    }
    const QString reason = reason_ ? reason_(cell) : QString();
    if (reason.isEmpty()) {
        return {};
    }
    return role == Qt::ToolTipRole ? "<p>" + reason.toHtmlEscaped() + "</p>" : reason;
}

QVariant SheetModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return role == Qt::DisplayRole && orientation == Qt::Vertical ? QVariant(sheet_.lineOf(section))
                                                                  : QVariant();
}

Qt::ItemFlags SheetModel::flags(const QModelIndex& place) const {
    return place.isValid() ? QAbstractTableModel::flags(place) | Qt::ItemIsEditable
                           : Qt::NoItemFlags;
}

bool SheetModel::setData(const QModelIndex& place, const QVariant& value, int role) {
    if (role != Qt::EditRole || !place.isValid()) {
        return false;
    }
    emit typed(cellOf(place), value.toString().trimmed());
    return true;
}

} // namespace lastmove
