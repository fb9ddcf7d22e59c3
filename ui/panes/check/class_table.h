#pragma once

#include "ui/model/check/class_marking.h"

#include <QTableView>

#include <memory>

class QSortFilterProxyModel;

namespace lastmove::check {

class StudentModel;

/// A row for each student, sorted by a click on a heading.
class ClassTable : public QTableView {
    Q_OBJECT

public:
    enum Column { Name, Score, FirstSlip, Mistake, ColumnCount };

    ClassTable();

    /// Null empties it. Call it again after a change of language or text size, which keeps the
    /// choice of student.
    void showClass(std::shared_ptr<const ClassReport> report, std::shared_ptr<const Words> words);
    /// An index into the report's students.
    std::size_t studentAt(const QModelIndex& index) const;
    std::optional<std::size_t> chosenStudent() const;

signals:
    void choiceChanged();

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& dropped) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns();

    StudentModel* students_;
    QSortFilterProxyModel* sorted_;
};

} // namespace lastmove::check
