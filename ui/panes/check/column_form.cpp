#include "ui/panes/check/column_form.h"

#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/model/check/reading_text.h"
#include "ui/model/games/problem.h"
#include "ui/model/text/tr.h"
#include "ui/panes/check/position_field.h"
#include "ui/panes/check/role_menu.h"

#include <QComboBox>

#include <algorithm>

namespace lastmove::check {

ColumnForm::ColumnForm() : list_(column(nullptr, 0, 6)), mark_(new Chip), cancel_(new Chip) {
    mark_->setObjectName("mark-columns");
    mark_->setSolid(true);
    cancel_->setObjectName("cancel-columns");
    QBoxLayout* buttons = row(nullptr, 0, 6);
    buttons->addWidget(mark_);
    buttons->addWidget(cancel_);
    buttons->addStretch(1);
    QBoxLayout* layout = column(this, 0, 8);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addLayout(list_);
    layout->addLayout(buttons);
    connect(mark_, &Chip::clicked, this, &ColumnForm::submit);
    connect(cancel_, &Chip::clicked, this, &ColumnForm::cancelled);
    hide();
}

void ColumnForm::ask(const std::vector<Column>& columns, const SharedProblem& problem,
                     bool canCancel) {
    if (columns != columns_ || problem != problem_) {
        problem_ = problem;
        columns_ = columns;
        setFocusProxy(nullptr);
        fields_.clear();
        clearLayout(*list_);
        for (const Column& each : columns) {
            addFields(each);
        }
    }
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const auto& [title, position, kind] = fields_[index];
        const QString letter = letterOfColumn(columns[index].index);
        title->setText(
            Tr::tr("Column %1, “%2”").arg(letter, printable(columns[index].heading.simplified())));
        position->prepare(problem, Tr::tr("The position that column %1 asks about").arg(letter));
        kind->setAccessibleName(Tr::tr("What column %1 asks for").arg(letter));
        for (int item = 0; item < kind->count(); ++item) {
            const auto role = static_cast<CellRole>(kind->itemData(item).toInt());
            kind->setItemText(item, nameOf(role, *problem->words));
        }
    }
    mark_->setText(Tr::tr("Mark"));
    cancel_->setText(Tr::tr("Cancel"));
    cancel_->setVisible(canCancel);
    setVisible(!columns.empty());
}

void ColumnForm::addFields(const Column& column) {
    const QString letter = letterOfColumn(column.index);
    const Fields fields{new Label(TextRole::Caption), new PositionField("asks-" + letter),
                        new QComboBox};
    fields.kind->setObjectName("kind-" + letter);
    fields.kind->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const CellRole role : answerRolesOf(problem_->game)) {
        fields.kind->addItem({}, static_cast<int>(role));
    }
    fields.kind->setCurrentIndex(
        std::max(0, fields.kind->findData(static_cast<int>(column.role.role))));
    if (column.role.asked) {
        fields.position->setPosition(*column.role.asked);
    }
    auto* group = new QWidget;
    QBoxLayout* layout = lastmove::column(group, 0, 2);
    layout->addWidget(fields.title);
    // A turn takes the room that the kind would have.
    QBoxLayout* inputs =
        problem_->game.turnMatters ? lastmove::column(nullptr, 0, 4) : row(nullptr, 0, 6);
    inputs->addWidget(fields.position, 1);
    inputs->addWidget(fields.kind, 0, Qt::AlignTop);
    layout->addLayout(inputs);
    list_->addWidget(group);
    group->show();

    if (fields_.empty()) {
        setFocusProxy(fields.position);
    }
    connect(fields.position, &PositionField::entered, this, [this, next = fields_.size() + 1] {
        if (next < fields_.size()) {
            fields_[next].position->setFocus();
        } else {
            submit();
        }
    });
    connect(fields.position, &PositionField::searched, this, &ColumnForm::submit);
    fields_.push_back(fields);
}

void ColumnForm::submit() {
    const bool isBlank =
        std::ranges::all_of(fields_, [](const Fields& each) { return each.position->isEmpty(); });
    std::map<int, ColumnRole> roles;
    for (std::size_t index = 0; index < fields_.size(); ++index) {
        const Fields& fields = fields_[index];
        ColumnRole& role = roles[columns_[index].index];
        // With nothing typed at all, reading the first field says what to type.
        if (fields.position->isEmpty() && !isBlank) {
            role.role = CellRole::NotMarked;
            continue;
        }
        role.role = static_cast<CellRole>(fields.kind->currentData().toInt());
        const AnswerKind kind =
            role.role == CellRole::Grundy ? AnswerKind::Grundy : AnswerKind::Outcomes;
        role.asked = fields.position->read(limitsFor(problem_->game, kind));
        if (!role.asked) {
            return;
        }
        if (!problem_->game.turnMatters) {
            role.asked->turn = 0;
        }
    }
    emit answered(roles);
}

} // namespace lastmove::check
