#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/panes/check/sheet_view.h"
#include "ui/views/charts/chart_view.h"

#include <QAbstractItemModelTester>
#include <QAbstractProxyModel>
#include <QTableView>

namespace item_models_test {

using namespace lastmove;

namespace {

void watch(QAbstractItemModel& model) {
    new QAbstractItemModelTester(&model, &model);
    if (const auto* proxy = qobject_cast<QAbstractProxyModel*>(&model)) {
        watch(*proxy->sourceModel());
    }
}

} // namespace

/// Qt's tester fails a test whenever a model breaks the rules of QAbstractItemModel.
class ItemModelsTest : public QObject {
    Q_OBJECT

private slots:
    void aStudentsSheet() {
        WindowDriver app;
        app.showPage(Page::Answers);
        auto& sheet = app.find<check::SheetView>();
        watch(*sheet.model());
        QTest::keyClicks(QApplication::focusWidget(), "lwlwwlwwlwlw");
        app.settle();
        app.click("mark");
        QVERIFY(app.findings().contains("10 of 12 right."));
        for (const char* name :
             {"squares-columns.csv", "squares-letters.txt", "squares-grundy.md"}) {
            app.dropFile(QStringLiteral(LASTMOVE_ROOT "/tests/fixtures/answers/") + name);
            sheet.setFocus();
            app.press(Qt::Key_Delete);
            app.press(Qt::Key_Z, Qt::ControlModifier);
        }
        app.window().store().openProblem("growing");
        app.settle();
    }

    void aClassAndItsSheet() {
        WindowDriver app;
        app.showPage(Page::Class);
        for (const QTableView* view : app.window().findChildren<QTableView*>()) {
            watch(*view->model());
        }
        app.dropFile(LASTMOVE_ROOT "/tests/fixtures/classes/squares-google.csv");
        auto& students = app.find<QTableView>("students");
        QVERIFY(students.model()->rowCount() > 1);
        students.sortByColumn(1, Qt::DescendingOrder);
        app.window().setLanguage("es");
        app.dropFile(LASTMOVE_ROOT "/tests/fixtures/sheets/false-marks/moodle-bare.csv");
        app.window().store().openProblem("logs");
        app.dropFile(LASTMOVE_ROOT "/tests/fixtures/classes/logs-microsoft.csv");
    }

    void aChartsData() {
        WindowDriver app;
        app.showPage(Page::Patterns);
        app.find<charts::ChartView>().setFocus();
        app.press(Qt::Key_T);
        QAbstractItemModel& data = *app.find<QTableView>("data-table").model();
        QVERIFY(data.rowCount() > 1);
        watch(data);
    }
};

const Suite<ItemModelsTest> suite;

} // namespace item_models_test

#include "item_models_test.moc"
