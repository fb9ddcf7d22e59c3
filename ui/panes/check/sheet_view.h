#pragma once

#include "ui/kit/widgets/picture_file.h"
#include "ui/panes/check/sheet_model.h"

#include <QTableView>

namespace lastmove::check {

class RoleHeader;
class SheetDelegate;

/// A sheet under the roles of its columns. In a student's cell that takes an answer, one key fills
/// it and moves on.
class SheetView : public QTableView {
    Q_OBJECT

public:
    explicit SheetView(SheetOf whose);

    SheetModel& sheetModel() const { return *model_; }
    /// Whether a digit starts a number, and is not a whole answer.
    void setTakesLongNumbers(bool takes) { takesLongNumbers_ = takes; }
    void showSheet(const Sheet& sheet);
    /// Null while none are known.
    void showRoles(std::shared_ptr<const SheetRoles> roles, std::shared_ptr<const Words> words);
    /// Highlights what they are about, and scrolls to the first.
    void showQuestions(const std::vector<ReadingQuestion>& questions);
    void goToCell(CellRef cell);
    void goToFirstOpenCell();
    /// The cells that are in view, with their marks.
    Picture picture(const QString& title) const;

signals:
    void edited(const lastmove::check::Sheet& sheet);
    void pasteAsked();
    void roleMenuAsked(int column, QPoint globalPlace);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fitColumns();
    std::vector<int> measureColumns(int least);
    void widen(std::vector<int>& widths) const;
    void scrollToColumn(int column);
    void editFromKey(QKeyEvent* event);
    void moveAlongAnswers(int steps);
    void clearSelected();
    void copySelected() const;
    bool fillFromKey(const QKeyEvent& event);

    SheetModel* model_;
    RoleHeader* header_;
    SheetDelegate* delegate_;
    bool takesLongNumbers_ = false;
};

} // namespace lastmove::check
