#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/model/text/files.h"
#include "ui/panes/check/class_table.h"
#include "ui/panes/check/sheet_view.h"
#include "ui/views/charts/chart_view.h"

#include <QDropEvent>
#include <QHeaderView>
#include <QScrollArea>
#include <QScrollBar>
#include <QTemporaryDir>

namespace class_page_test {

using namespace lastmove;
using namespace lastmove::check;

namespace {

constexpr const char* responses = LASTMOVE_ROOT "/tests/fixtures/classes/squares-google.csv";

constexpr const char* answerSheet = LASTMOVE_ROOT "/tests/fixtures/classes/answer-sheet.csv";
// Moodle's export without the text of its questions.
constexpr const char* bare = "Last name,First name,Grade/3.00,Response 1,Response 2,Response 3\n"
                             "Lee,Ann,3.00,Boaz,Ada,Boaz\nRoy,Bob,0.00,Ada,Boaz,Ada\n";

class Teacher : public WindowDriver {
public:
    Teacher() { showPage(Page::Class); }

    void open(const QString& path) {
        chosenFile = path;
        click("open-class");
    }

    QTableView& table() { return find<QTableView>("students"); }

    QString cell(int row, int column) {
        return table().model()->index(row, column).data().toString();
    }

    SheetModel& sheet() { return find<SheetView>().sheetModel(); }
    QString roleOf(int column) { return sheet().roleLinesOf(column).join(", "); }

    void giveRole(int column, const QString& role) {
        find<SheetView>().goToCell({0, column});
        find<SheetView>().setFocus();
        press(Qt::Key_Down, Qt::AltModifier);
        choose(role);
    }

    void openText(const QByteArray& bytes) {
        QFile file(folder_.filePath("class.csv"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) > 0 && file.flush());
        open(file.fileName());
    }

private:
    QTemporaryDir folder_;
};

} // namespace

class ClassPageTest : public QObject {
    Q_OBJECT

private slots:
    void aClassIsMarkedAndExported() {
        Teacher app;
        QVERIFY(!app.find("export-class").isEnabled());
        app.open(responses);
        QVERIFY(app.text("class-summary").contains("got 33 of their 45 answers right."));
        QCOMPARE(app.cell(1, ClassTable::Name), "Núñez, José");
        QCOMPARE(app.cell(1, ClassTable::Score), "6 / 8");
        QCOMPARE(app.cell(1, ClassTable::FirstSlip), "7 metres");
        QCOMPARE(app.cell(3, ClassTable::Mistake), "win and loss are swapped");
        QVERIFY(app.findings().contains("Row 6, column G") &&
                app.findings().contains("“Your name”"));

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

    void aChosenStudentsAnswersAreShown() {
        Teacher app;
        app.openText("Name,5,7,8,9\n<b>Ann</b>,L,W,L,\nBob,L,L,W,<i>W\n");
        QCOMPARE(app.cell(0, ClassTable::Score), "1 / 4, 1 blank");
        app.table().setFocus();
        app.clickAt(*app.table().viewport(), {20, 8});
        QCOMPARE(app.text("student-name"), "<b>Ann</b>");
        QVERIFY(app.findings().contains("First slip: 7 metres"));
        QVERIFY(app.findings().contains("leave 6, 3: all wins for Boaz."));
        QVERIFY(app.text("student-answers").contains("no answer") && !app.shows("missed"));
        app.press(Qt::Key_Down);
        QVERIFY(app.text("student-answers").contains("<i>W") && !app.shows("explain"));
        app.press(Qt::Key_Up);
        app.click("explain");
        QVERIFY(app.scene().page == Page::Steps && app.scene().position == Position{{7}});
        app.showPage(Page::Class);
        app.window().setLanguage("es");
        app.settle();
        QVERIFY(app.findings().contains("Primer fallo"));
        app.click("whole-class");
        QVERIFY(app.shows("missed") && !app.shows("student"));
    }

    void anAnswerSheetOpensItsOwnGameAndGivesFeedback() {
        Teacher app;
        app.open(answerSheet);
        QCOMPARE(app.scene().game, "subtract:1,3,4");
        QCOMPARE(app.cell(1, ClassTable::Score), "5 / 8");

        const QTemporaryDir folder;
        app.chosenFile = folder.filePath("feedback.pdf");
        app.click("export-feedback");
        QVERIFY(app.text("class-status").startsWith("Exported as"));
        QCOMPARE(readFile(app.chosenFile).count("/MediaBox"), 4);
        app.table().selectRow(1);
        app.settle();
        app.click("explain");
        QVERIFY(app.scene().game == "subtract:1,3,4" && app.scene().page == Page::Steps);

        app.showPage(Page::Class);
        app.openText(readFile(answerSheet).replace("series=2", "series=7"));
        QVERIFY(app.text("class-help").contains("only a newer"));
        QVERIFY(!app.find("export-feedback").isEnabled() && !app.shows("student"));
    }

    void aBarOrAStudentLeadsToTheExplainer() {
        Teacher app;
        app.open(responses);
        auto& chart = app.find<charts::ChartView>("missed");
        app.clickAt(chart, chart.pointOf(3));
        QVERIFY(app.scene().page == Page::Steps && app.scene().position == Position{{7}});

        app.showPage(Page::Class);
        QHeaderView& header = *app.table().horizontalHeader();
        app.clickAt(*header.viewport(),
                    {header.sectionViewportPosition(ClassTable::Score) + 20, 8});
        QCOMPARE(app.cell(0, ClassTable::Name), "=Sam");
        app.table().setFocus();
        app.table().selectRow(0);
        app.press(Qt::Key_Return);
        QVERIFY(app.scene().page == Page::Steps && app.scene().position == Position{{2}});
    }

    void anAnswerSheetIsNotShownUnderAnotherGame() {
        Teacher app;
        app.open(answerSheet);
        app.window().store().openProblem("logs");
        app.settle();
        QVERIFY(!app.shows("students") && app.shows("class-help"));
    }

    void aDroppedFileIsMarkedForWhicheverGameIsOpen() {
        Teacher app;
        app.dropFile(LASTMOVE_ROOT "/tests/fixtures/classes/logs-microsoft.csv");
        QCOMPARE(app.scene().page, Page::Class);
        QVERIFY(app.findings().contains("“maomao90” and “errorgorn”"));
        app.window().store().openProblem("logs");
        app.settle();
        QCOMPARE(app.cell(0, ClassTable::Score), "3 / 3");
    }

    void aSheetInAnotherProblemsWordsOffersThatProblem() {
        Teacher app;
        const QByteArray quiz = "Name,7 metres,13 metres\nJohn,L,W\nJane,L,W\n";
        app.openText(quiz);
        QVERIFY(!app.shows("other-game-warning"));
        app.window().store().openProblem("growing");
        app.settle();
        QVERIFY(app.text("other-game-warning").contains("about “Square Cut Cable Duel”"));
        app.click("mark-for-other-game");
        QCOMPARE(app.cell(0, ClassTable::Score), "2 / 2");
        QVERIFY(!app.shows("other-game-warning"));

        app.window().store().openProblem("logs");
        app.openText("Name,Who wins with logs of 2 and 4 metres?\nAda,maomao90\nBo,errorgorn\n");
        QVERIFY(!app.shows("other-game-warning"));

        app.showPage(Page::Answers);
        app.chosenFile = LASTMOVE_ROOT "/tests/fixtures/answers/growing-grid.tsv";
        app.click("open");
        app.click("mark-for-other-game");
        QCOMPARE(app.scene().game, "growing");
        QVERIFY(app.findings().contains(" right."));
    }

    void aSheetOnTheWrongPageOffersTheRightOne() {
        Teacher app;
        app.open(responses);
        app.open(LASTMOVE_ROOT "/tests/fixtures/answers/squares-columns.csv");
        QVERIFY(!app.find("export-class").isEnabled());
        app.click("open-as-student");
        QCOMPARE(app.scene().page, Page::Answers);
        QVERIFY(app.findings().contains("10 of 12 right."));

        app.chosenFile = responses;
        app.click("open");
        app.click("open-as-class");
        QVERIFY(app.text("class-summary").contains("got 33 of their 45 answers right."));
    }

    void aFileThatCannotBeReadSaysSo() {
        Teacher app;
        app.open(responses);
        app.open("no-such-file");
        QVERIFY(app.text("class-help").contains("cannot be read"));
        QVERIFY(!app.find("export-class").isEnabled());
    }

    void theTeacherGivesEachColumnItsPosition() {
        Teacher app;
        app.openText(bare);
        QVERIFY(app.findings().contains("Nothing has been marked yet"));
        QVERIFY(app.sheet().isColumnInQuestion(3) && app.sheet().isColumnInQuestion(5));
        app.click("mark-columns");
        QVERIFY(app.shows("asks-D-error"));
        app.type("asks-D", "5\n");
        QVERIFY(app.find("asks-E").hasFocus());
        app.type("asks-E", "six");
        app.type("asks-F", "7\n");
        QVERIFY(app.text("asks-E-error").contains("six"));
        app.window().setLanguage("es");
        app.settle();
        QCOMPARE(app.find<QLineEdit>("asks-E").text(), "six");
        app.window().setLanguage("en");
        app.settle();
        app.type("asks-E", "6");
        app.click("mark-columns");
        QCOMPARE(app.cell(0, ClassTable::Score), "3 / 3");
        QCOMPARE(app.cell(1, ClassTable::Score), "0 / 3");

        app.click("show-sheet");
        QCOMPARE(app.roleOf(4), "6 metres, Win or loss");
        app.giveRole(4, "Win or loss");
        app.type("asks-E", "2\n");
        QVERIFY(app.text("class-summary").endsWith("got 3 of their 6 answers right."));
        QCOMPARE(app.roleOf(4), "2 metres, Win or loss");
        app.giveRole(5, "Not marked");
        QVERIFY(app.text("class-summary").endsWith("got 2 of their 4 answers right."));
        app.click("read-afresh");
        QVERIFY(app.shows("asks-D") && !app.find("export-class").isEnabled());
    }

    void aColumnIsGivenItsTurnOrLeftOut() {
        Teacher app;
        app.press(Qt::Key_2, Qt::ControlModifier);
        app.openText("Name,Response 1,Response 2\nAnn,W,L\nBob,L,W\n");
        app.type("asks-B", "2");
        app.type("asks-B-turn", "2");
        app.click("mark-columns");
        QCOMPARE(app.cell(0, ClassTable::Score), "1 / 1");
        QCOMPARE(app.cell(1, ClassTable::Score), "0 / 1");
    }

    void aDoubtfulHeadingIsSettledWithOneClick() {
        Teacher app;
        app.openText("Name,7 zorbles,8\nAnn,L,W\nBob,W,W\n");
        QVERIFY2(app.findings().contains("Line 2 says that 7 metres"), qPrintable(app.findings()));
        app.click("choice-1");
        QCOMPARE(app.cell(0, ClassTable::Score), "2 / 2");
    }

    void anotherEncodingCanBeChosen() {
        Teacher app;
        app.openText("Name,7,8\n\xA3ucja,L,W\nBob,W,W\n");
        app.click("class-source");
        app.choose("Central European");
        QCOMPARE(app.cell(0, ClassTable::Name), "Łucja");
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
        app.table().selectRow(1);
        app.settle();
        for (const auto* area : app.window().findChildren<QScrollArea*>()) {
            QVERIFY(!area->horizontalScrollBar()->isVisible());
        }
    }
};

const Suite<ClassPageTest> suite;

} // namespace class_page_test

#include "class_page_test.moc"
