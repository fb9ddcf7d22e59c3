#pragma once

#include "ui/check/sheet_model.h"

#include <QTableView>

namespace lastmove {

/// A student's sheet. In a cell that takes an answer, one key fills it and moves on.
class SheetView : public QTableView {
    Q_OBJECT

public:
    SheetView();

    SheetModel& sheetModel() const { return *model_; }
    void showSheet(const Sheet& sheet);
    void goToCell(CellRef cell);
    void goToFirstOpenCell();

signals:
    void edited(const lastmove::Sheet& sheet);
    void pasteAsked();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fitColumns();
    void moveAlongAnswers(int steps);
    void clearSelected();
    void copySelected() const;
    bool fillFromKey(const QKeyEvent& event);

    SheetModel* model_;
};

} // namespace lastmove
