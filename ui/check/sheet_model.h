#pragma once

#include "ui/answers/sheet.h"

#include <QAbstractTableModel>

#include <functional>
#include <map>

namespace lastmove {

/// A sheet with a spare row and column to type in, and the marks on its cells.
class SheetModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum class CellMark { None, Right, Slip, Carried, Unreadable };

    using QAbstractTableModel::QAbstractTableModel;

    const Sheet& sheet() const { return sheet_; }
    void setSheet(const Sheet& sheet);

    /// The cells that take answers, in the order of reading.
    const std::vector<CellRef>& answerCells() const { return answerCells_; }
    void setAnswerCells(std::vector<CellRef> cells);
    bool isAnswerCell(CellRef cell) const;

    /// `reason` words a wrong cell's tooltip.
    void setMarks(std::map<CellRef, CellMark> marks, std::function<QString(CellRef)> reason = {});
    CellMark markAt(CellRef cell) const;

    static CellRef cellOf(const QModelIndex& place) { return {place.row(), place.column()}; }
    QModelIndex indexOf(CellRef cell) const {
        return index(static_cast<int>(cell.row), static_cast<int>(cell.column));
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : rows_; }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : columns_;
    }
    QVariant data(const QModelIndex& place, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& place) const override;
    bool setData(const QModelIndex& place, const QVariant& value, int role) override;

signals:
    /// The model does not change itself: edits go through the undo history.
    void typed(lastmove::CellRef cell, const QString& text);

private:
    void repaintAll();

    Sheet sheet_;
    int rows_ = 1;
    int columns_ = 1;
    std::vector<CellRef> answerCells_;
    std::map<CellRef, CellMark> marks_;
    std::function<QString(CellRef)> reason_;
};

} // namespace lastmove
