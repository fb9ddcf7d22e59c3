#pragma once

#include "ui/model/check/reading_options.h"
#include "ui/model/games/problem.h"

#include <QWidget>

#include <map>

class QBoxLayout;
class QComboBox;

namespace lastmove {
class Chip;
class Label;
struct Problem;
} // namespace lastmove

namespace lastmove::check {

class PositionField;

/// Where a teacher says which question each of some columns holds.
class ColumnForm : public QWidget {
    Q_OBJECT

public:
    struct Column {
        int index = 0;
        QString heading;
        /// What its fields start with.
        ColumnRole role;

        bool operator==(const Column&) const = default;
    };

    ColumnForm();

    /// Words it anew. What has been typed stays unless the columns change; with none it hides.
    /// The problem must outlive it.
    void ask(const std::vector<Column>& columns, const SharedProblem& problem, bool canCancel);

signals:
    void answered(const std::map<int, lastmove::check::ColumnRole>& roles);
    void cancelled();

private:
    struct Fields {
        Label* title;
        PositionField* position;
        QComboBox* kind;
    };

    void addFields(const Column& column);
    void submit();

    SharedProblem problem_;
    std::vector<Column> columns_;
    std::vector<Fields> fields_;
    QBoxLayout* list_;
    Chip* mark_;
    Chip* cancel_;
};

} // namespace lastmove::check
