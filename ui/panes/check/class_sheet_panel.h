#pragma once

#include "ui/kit/widgets/containers.h"
#include "ui/model/check/sheet_roles.h"
#include "ui/model/games/problem.h"
#include "ui/panes/check/column_form.h"

#include <memory>

class QMenu;

namespace lastmove::check {

class FindingsView;
class SheetView;

/// A class's sheet as it was read with some options.
struct ShownClass {
    ReadingOptions options;
    MarkedClass marked;
    SheetRoles roles;
};

/// A class's sheet with the role of each column, beside its questions or its reading.
class ClassSheetPanel : public Reflow {
    Q_OBJECT

public:
    ClassSheetPanel();

    /// Call it again after a change of language or text size. The problem must outlive it.
    void showClass(const std::shared_ptr<const ShownClass>& shown, const SharedProblem& problem);

signals:
    void rereadAsked(const lastmove::check::ReadingOptions& options);
    void studentPageAsked();

private:
    void openRoleMenu(int column, QPoint place);
    void chooseRole(int column, std::optional<CellRole> role);
    void giveRoles(const std::map<int, ColumnRole>& roles);
    void showSide();
    void showReading();
    void showForm(const std::vector<ColumnForm::Column>& columns);
    ColumnForm::Column columnAt(int index, const ColumnRole& role) const;
    /// Those whose questions have no choices, since nothing in the sheet names a position.
    std::vector<ColumnForm::Column> columnsWithoutPosition() const;

    std::shared_ptr<const ShownClass> shown_;
    SharedProblem problem_;
    /// The column whose question the teacher is changing.
    std::optional<ColumnForm::Column> editing_;
    SheetView* sheet_;
    QMenu* menu_;
    FindingsView* side_;
    ColumnForm* form_;
};

} // namespace lastmove::check
