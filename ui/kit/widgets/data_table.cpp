#include "ui/kit/widgets/data_table.h"

#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

#include <QHeaderView>
#include <QMenu>
#include <QShortcut>
#include <QTableView>

namespace lastmove {
namespace {

// A view keeps a record of every row.
constexpr Count mostRows = 100'000;

class DataModel : public QAbstractTableModel {
public:
    DataModel(DataTable table, QObject* parent)
        : QAbstractTableModel(parent), table_(std::move(table)) {}

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(std::min(table_.rows, mostRows));
    }

    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(table_.headings.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        return role == Qt::DisplayRole
                   ? table_.row(static_cast<Count>(index.row())).value(index.column())
                   : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        return role == Qt::DisplayRole && orientation == Qt::Horizontal
                   ? table_.headings.value(section)
                   : QVariant();
    }

private:
    DataTable table_;
};

} // namespace

void showDataTable(QWidget& parent, const DataTable& table) {
    auto* view = new QTableView;
    view->setObjectName("data-table");
    view->setAccessibleName(table.title);
    view->setModel(new DataModel(table, view));
    view->setTabKeyNavigation(false);
    view->verticalHeader()->hide();
    view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    view->horizontalHeader()->setResizeContentsPrecision(50);
    view->resizeColumnsToContents();
    view->horizontalHeader()->setStretchLastSection(true);
    auto* note = new Label(TextRole::Small, Label::Ink::Muted);
    auto* page = new QWidget;
    QBoxLayout* layout = column(page, 0, 6);
    layout->addWidget(view);
    layout->addWidget(note);
    note->say(table.rows > mostRows
                  ? Tr::tr("These are the first %1 rows of %2. Zoom in for others, or export them "
                           "all as CSV.")
                        .arg(number(mostRows), number(table.rows))
                  : QString());
    openReadingDialog(parent, table.title, page);
}

void offerDataTable(QWidget& chart, const std::function<void()>& open) {
    auto* key = new QShortcut(Qt::Key_T, &chart, open);
    key->setContext(Qt::WidgetShortcut);
    chart.setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(&chart, &QWidget::customContextMenuRequested, [&chart, open](QPoint point) {
        auto* menu = new QMenu(&chart);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction(Tr::tr("Data as a table") + "\tT", &chart, open);
        menu->popup(chart.mapToGlobal(point));
    });
}

} // namespace lastmove
