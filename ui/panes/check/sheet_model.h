#pragma once

#include "ui/model/check/cell_marks.h"
#include "ui/model/check/sheet_roles.h"

#include <QAbstractTableModel>

#include <functional>
#include <memory>

namespace lastmove::check {

/// A sheet with the roles of its cells and the marks on them. A student's can be typed in, and has
/// a spare row and column for that.
class SheetModel : public QAbstractTableModel {
    Q_OBJECT

public:
    SheetModel(SheetOf whose, QObject* parent);

    bool isEditable() const { return whose_ == SheetOf::Student; }
    const Sheet& sheet() const { return sheet_; }
    void setSheet(const Sheet& sheet);

    const SheetRoles& roles() const { return *roles_; }
    /// Null while none are known. The words are for naming them.
    void setRoles(std::shared_ptr<const SheetRoles> roles, std::shared_ptr<const Words> words);
    const std::vector<CellRef>& answerCells() const { return roles_->answerCells; }
    bool isAnswerCell(CellRef cell) const;
    /// A column's role, after the position that it asks about, if any. Empty with no one role.
    QStringList roleLinesOf(int column) const;

    /// Highlights the cells that these are about.
    void setQuestions(std::vector<ReadingQuestion> questions);
    bool isInQuestion(CellRef cell) const;
    bool isColumnInQuestion(int column) const;

    /// Both are asked only about the cells in sight. `reason` words a cell's tooltip.
    void setMarks(std::function<CellMark(CellRef)> mark,
                  std::function<QString(CellRef)> reason = {});
    CellMark markAt(CellRef cell) const { return mark_ ? mark_(cell) : CellMark::None; }

    static CellRef cellOf(const QModelIndex& place) { return {place.row(), place.column()}; }
    QModelIndex indexOf(CellRef cell) const { return index(cell.row, cell.column); }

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
    void typed(lastmove::check::CellRef cell, const QString& text);

private:
    void repaintAll();
    QString noteOn(CellRef cell) const;

    SheetOf whose_;
    Sheet sheet_;
    int rows_ = 1;
    int columns_ = 1;
    std::shared_ptr<const SheetRoles> roles_ = std::make_shared<SheetRoles>();
    std::shared_ptr<const Words> words_;
    std::vector<ReadingQuestion> questions_;
    std::function<CellMark(CellRef)> mark_;
    std::function<QString(CellRef)> reason_;
};

} // namespace lastmove::check
