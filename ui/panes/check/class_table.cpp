#include "ui/panes/check/class_table.h"

#include "ui/kit/widgets/label.h"
#include "ui/model/check/class_text.h"
#include "ui/model/games/charts/chart_data.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QSortFilterProxyModel>

#include <algorithm>

namespace lastmove::check {

class StudentModel : public QAbstractTableModel {
public:
    static constexpr int sortRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    void setClass(std::shared_ptr<const ClassReport> report, std::shared_ptr<const Words> words) {
        beginResetModel();
        report_ = std::move(report);
        words_ = std::move(words);
        endResetModel();
    }

    const ClassReport* report() const { return report_.get(); }

    int rowCount(const QModelIndex& parent) const override {
        return report_ && !parent.isValid() ? static_cast<int>(report_->students.size()) : 0;
    }

    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : ClassTable::ColumnCount;
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
            return {};
        }
        return QStringList{Tr::tr("Student"), Tr::tr("Score"), Tr::tr("First slip"),
                           Tr::tr("Likely mistake")}
            .value(section);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const StudentMarks& student = report_->students[static_cast<std::size_t>(index.row())];
        switch (role) {
        case Qt::DisplayRole:
            return textOf(student, index.column());
        case Qt::ToolTipRole:
            return plainToolTip(textOf(student, index.column()));
        case sortRole:
            return keyOf(student, index.column());
        default:
            return {};
        }
    }

private:
    QString textOf(const StudentMarks& student, int column) const {
        switch (column) {
        case ClassTable::Name:
            return nameOf(student);
        case ClassTable::Score:
            return scoreOf(student);
        case ClassTable::FirstSlip:
            return student.firstSlip ? nameOf(report_->questions[*student.firstSlip], *words_)
                                     : QString();
        default:
            return likelyMistakeOf(student);
        }
    }

    QVariant keyOf(const StudentMarks& student, int column) const {
        switch (column) {
        case ClassTable::Score:
            return real(student.right);
        case ClassTable::FirstSlip:
            return real(student.firstSlip.value_or(report_->questions.size()));
        default:
            return textOf(student, column);
        }
    }

    std::shared_ptr<const ClassReport> report_;
    std::shared_ptr<const Words> words_;
};

ClassTable::ClassTable()
    : students_(new StudentModel(this)), sorted_(new QSortFilterProxyModel(this)) {
    sorted_->setSourceModel(students_);
    sorted_->setSortRole(StudentModel::sortRole);
    sorted_->setSortLocaleAware(true);
    setModel(sorted_);
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setTextRole(*this, TextRole::Small);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    QHeaderView& header = *horizontalHeader();
    setTextRole(header, TextRole::Caption);
    header.setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header.setHighlightSections(false);
    header.setStretchLastSection(true);
    header.setResizeContentsPrecision(100);
    // The sheet's own order comes first, and a third click returns to it.
    header.setSortIndicator(-1, Qt::AscendingOrder);
    header.setSortIndicatorClearable(true);
    setSortingEnabled(true);
}

void ClassTable::showClass(std::shared_ptr<const ClassReport> report,
                           std::shared_ptr<const Words> words) {
    const bool isSameClass = report.get() == students_->report();
    const std::optional<std::size_t> chosen = isSameClass ? chosenStudent() : std::nullopt;
    students_->setClass(std::move(report), std::move(words));
    if (chosen) {
        const QSignalBlocker quiet(this);
        selectRow(sorted_->mapFromSource(students_->index(static_cast<int>(*chosen), 0)).row());
    }
    verticalHeader()->setDefaultSectionSize(QFontMetrics(fontOf(TextRole::Small)).height() + 6);
    setMinimumHeight(4 * verticalHeader()->defaultSectionSize());
    fitColumns();
}

std::size_t ClassTable::studentAt(const QModelIndex& index) const {
    return static_cast<std::size_t>(sorted_->mapToSource(index).row());
}

std::optional<std::size_t> ClassTable::chosenStudent() const {
    const QModelIndexList chosen = selectionModel()->selectedIndexes();
    return chosen.isEmpty() ? std::nullopt : std::optional(studentAt(chosen.front()));
}

void ClassTable::selectionChanged(const QItemSelection& selected, const QItemSelection& dropped) {
    QTableView::selectionChanged(selected, dropped);
    emit choiceChanged();
}

void ClassTable::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && chosenStudent()) {
        clearSelection();
    } else {
        QTableView::keyPressEvent(event);
    }
}

void ClassTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

void ClassTable::fitColumns() {
    // Beside a student's answers there is room for only two columns.
    const bool isNarrow = width() < scaled(420);
    setColumnHidden(FirstSlip, isNarrow);
    setColumnHidden(Mistake, isNarrow);
    const int widest = isNarrow ? width() * 11 / 20 : width() * 3 / 10;
    for (const int column : {Name, Score, FirstSlip}) {
        if (isNarrow && column != Name) {
            // The last that is on show takes the rest.
            setColumnWidth(Score, 1);
            break;
        }
        const int wanted =
            std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column));
        setColumnWidth(column, std::min(wanted + scaled(14), widest));
    }
}

} // namespace lastmove::check
