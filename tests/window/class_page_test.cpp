#include "tests/support/window_driver.h"
#include "ui/charts/chart_view.h"
#include "ui/check/class_table.h"

#include <QDropEvent>
#include <QHeaderView>
#include <QScrollArea>
#include <QScrollBar>
#include <QTemporaryDir>

using namespace lastmove;

namespace {

constexpr const char* responses = LASTMOVE_ROOT "/tests/fixtures/classes/squares-google.csv";

class Teacher : public WindowDriver {
public:
    Teacher() {
        showTab("check");
        click("check-class");
    }

    void open(const QString& path) {
        chosenFile = path;
        click("open-class");
    }

    QTableView& table() { return find<QTableView>("students"); }

    QString cell(int row, int column) {
        return table().model()->index(row, column).data().toString();
    }

    QString notes() {
        QStringList texts;
        for (const QLabel* each : find("findings").findChildren<QLabel*>()) {
            texts << each->text();
        }
        return texts.join(u'\n');
    }
};

} // namespace

class ClassPageTest : public QObject {
    Q_OBJECT

private slots:
    void aClassIsMarkedAndExported() {
        Teacher app;
        QVERIFY(!app.find("export-class").isEnabled());
        app.open(responses);
        QVERIFY(app.text("class-summary").endsWith("got 33 of 45 right."));
        QCOMPARE(app.cell(1, ClassTable::Name), "Núñez, José");
        QCOMPARE(app.cell(1, ClassTable::Score), "6 / 8");
        QCOMPARE(app.cell(1, ClassTable::FirstSlip), "7 metres");
        QCOMPARE(app.cell(3, ClassTable::Mistake), "win and loss are swapped");
        QVERIFY(app.notes().contains("Row 6, column G") && app.notes().contains("“Your name”"));

        const QTemporaryDir folder;
        app.chosenFile = folder.filePath("missing/marks.csv");
        app.click("export-class");
        QVERIFY(app.text("class-status").contains("could not be written"));
        app.chosenFile = folder.filePath("marks.csv");
        app.click("export-class");
        QFile file(app.chosenFile);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(file.readAll().contains("\n'=Sam,0,8,"));
    }

    void aBarOrAStudentLeadsToTheExplainer() {
        Teacher app;
        app.open(responses);
        auto& chart = app.find<ChartView>("missed");
        app.clickAt(chart, chart.pointOf(3));
        QVERIFY(app.scene().tab == "explain" && app.scene().position == Position{{7}});

        app.showTab("check");
        QHeaderView& header = *app.table().horizontalHeader();
        app.clickAt(*header.viewport(),
                    {header.sectionViewportPosition(ClassTable::Score) + 20, 8});
        QCOMPARE(app.cell(0, ClassTable::Name), "=Sam");
        app.table().setFocus();
        app.table().selectRow(0);
        app.press(Qt::Key_Return);
        QVERIFY(app.scene().tab == "explain" && app.scene().position == Position{{2}});
    }

    void aDroppedFileIsMarkedForWhicheverGameIsOpen() {
        Teacher app;
        app.dropFile(LASTMOVE_ROOT "/tests/fixtures/classes/logs-microsoft.csv");
        QCOMPARE(app.scene().checkPage, "class");
        QVERIFY(app.notes().contains("“maomao90” is not"));
        app.window().store().openProblem("logs");
        app.settle();
        QCOMPARE(app.cell(0, ClassTable::Score), "3 / 3");
    }

    void aFileThatIsNoClassSaysSo() {
        Teacher app;
        app.open(responses);
        app.open(LASTMOVE_ROOT "/tests/fixtures/answers/squares-columns.csv");
        QVERIFY(app.text("class-help").startsWith("No column of answers"));
        QVERIFY(!app.find("export-class").isEnabled());
    }

    void fitsASmallScreenInEveryLanguage() {
        Teacher app;
        app.open(responses);
        for (const QString& code : Language::available()) {
            app.window().setLanguage(code);
            app.settle();
            QCOMPARE(app.window().size(), QSize(1024, 768));
            QCOMPARE(app.table().horizontalScrollBar()->maximum(), 0);
            for (const char* name : {"students", "missed", "findings", "export-class"}) {
                const QWidget& part = app.find(name);
                QVERIFY2(app.window().rect().contains(
                             part.mapTo(&app.window(), part.rect().bottomRight())),
                         name);
            }
        }
        app.window().setZoom(200);
        app.settle();
        for (const auto* area : app.window().findChildren<QScrollArea*>()) {
            QVERIFY(!area->horizontalScrollBar()->isVisible());
        }
    }
};

QTEST_MAIN(ClassPageTest)
#include "class_page_test.moc"
