#include "tests/support/homework.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/model/check/blank_sheets.h"
#include "ui/model/check/report.h"
#include "ui/model/check/work.h"
#include "ui/model/games/catalogue.h"
#include "ui/panes/check/sheet_view.h"

#include <QClipboard>
#include <QDir>
#include <QDropEvent>
#include <QLineEdit>
#include <QTemporaryDir>

#include <ranges>

namespace checking_test {

using namespace lastmove;
using namespace lastmove::check;

namespace {

class Learner : public WindowDriver {
public:
    explicit Learner(const QString& folder = {}) : WindowDriver({.theme = Theme::Light}, folder) {
        showPage(Page::Answers);
    }

    void fill(const QString& keys) {
        QTest::keyClicks(QApplication::focusWidget(), keys);
        settle();
    }

    /// A row of −4 and one more coin.
    void useCoins(Score last) {
        window().store().typeList({-4, last});
        settle();
    }

    SheetModel& sheet() { return find<SheetView>().sheetModel(); }
    QString row(int index) { return sheet().sheet().row(index).mid(1).join(QString()); }
};

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

class CheckingTest : public QObject {
    Q_OBJECT

private slots:
    void scoresAreTypedWholeAndEachListKeepsItsOwn() {
        const QTemporaryDir folder;
        Learner app(folder.path());
        app.window().store().openProblem("coins");
        app.showPage(Page::Answers);
        app.useCoins(12);
        for (const char* score : {"0", "-4", "0", "-16", "-12", "0"}) {
            // The first key opens the editor, and the rest go into it.
            for (const QChar key : QString(score)) {
                app.fill(key);
            }
            app.press(Qt::Key_Return);
        }
        QCOMPARE(app.row(3), "-16-120");
        app.click("mark");
        QVERIFY(app.findings().contains("4 of 6 right."));
        QCOMPARE(app.sheet().markAt({2, 1}), CellMark::Right);
        QCOMPARE(app.sheet().markAt({3, 2}), CellMark::Slip);
        app.useCoins(1);
        QCOMPARE(app.row(3), "");
        const qsizetype locks = QDir(folder.path(), "*.lock").entryList(QDir::Files).size();
        app.useCoins(2);
        app.useCoins(3);
        QVERIFY(locks > 0);
        QCOMPARE(QDir(folder.path(), "*.lock").entryList(QDir::Files).size(), locks);
        app.useCoins(12);
        QCOMPARE(app.row(3), "-16-120");
    }

    void aWrongHomeworkLeadsToItsErrorByHints() {
        Learner app;
        QVERIFY(!app.shows("headline"));
        app.fill("lwlwwlwwlwlw");
        QCOMPARE(app.row(3), "LW");
        // The key to the marks is the only place that may say it.
        QCOMPARE(app.findings().count("right"), 1);
        QVERIFY(app.findings().contains("A right answer") && !app.findings().contains("of 12"));
        app.click("hints-first");
        app.click("mark");
        QVERIFY(app.findings().contains("10 of 12 right.") && !app.findings().contains("7 metres"));
        QCOMPARE(app.sheet().markAt({1, 8}), CellMark::None);
        app.press(Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(app.findings().contains("Look again at 7 metres.") &&
                !app.findings().contains("leave 6, 3"));
        QCOMPARE(app.sheet().markAt({1, 8}), CellMark::Slip);
        QCOMPARE(app.sheet().markAt({1, 9}), CellMark::Carried);
        app.click("mark");
        app.click("explain");
        QVERIFY(app.narration().startsWith("Every cut fails, so 7 is a loss."));
        app.press(Qt::Key_Left, Qt::AltModifier);
        QVERIFY(app.findings().contains("First slip"));
    }

    void everyHomeworkFileGetsItsResult() {
        Learner app;
        for (const Homework& homework : homeworks) {
            app.click("problem-" + homework.game());
            app.chosenFile = homework.path();
            app.click("open");
            for (const char* words : homework.says) {
                QVERIFY2(app.findings().contains(words),
                         qPrintable(homework.file + app.findings()));
            }
        }
        app.click("choice-1");
        QVERIFY(app.findings().contains("of 2 right."));
    }

    void aLineOfPlayIsTypedIntoABlankSheet() {
        Learner app;
        app.window().store().goTo({{30}});
        app.click("new");
        app.press(Qt::Key_Up);
        app.press(Qt::Key_Return);
        QVERIFY(app.findings().contains("“cut 25”"));
        for (const char* keys : {"29", "cut 9", "4"}) {
            for (const QChar key : QString(keys)) {
                app.fill(key);
            }
            app.press(Qt::Key_Return);
        }
        app.click("mark");
        QVERIFY2(app.findings().contains("29 → 20 takes the win"), qPrintable(app.findings()));
        QCOMPARE(app.sheet().markAt({2, 1}), CellMark::Right);
    }

    void pastesAndDrops() {
        Learner app;
        QApplication::clipboard()->setText("L\tW\tW\r\n");
        app.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(app.row(1), "LWW");
        QApplication::clipboard()->setText("83\ttrue\n39\tfalse");
        app.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(app.findings().contains("2 of 2 right."));

        app.dropFile(homeworks[0].path());
        QVERIFY(app.findings().contains("10 of 12 right."));
        app.chosenFile = "no-such-file";
        app.click("open");
        QVERIFY(app.findings().contains("cannot be read"));
        QCOMPARE(app.sheet().sheet().rowCount(), 13);
    }

    void everyBlankSheetCanBeFilledInEveryLanguage() {
        const Catalogue catalogue;
        Language language;
        for (const QString& code : Language::available()) {
            language.use(code);
            for (const Problem& problem : catalogue.problems()) {
                for (BlankSheet blank : blankSheets(problem, problem.example) |
                                            std::views::reverse | std::views::drop(1)) {
                    const std::vector<CellRef> cells =
                        checkSheet(problem, blank.sheet, blank.options, {}).answerCells;
                    QVERIFY2(!cells.empty(), qPrintable(blank.name));
                    for (Count done = 0; const CellRef cell : cells) {
                        QCOMPARE(blank.sheet.at(cell), "");
                        const bool digits =
                            blank.options.kind == AnswerKind::Grundy || code == "es";
                        blank.sheet.set(cell, digits ? QString::number(done % 2)
                                                     : letterOf(winIf(done % 2 == 0)));
                        const Checked checked = checkSheet(problem, blank.sheet, blank.options, {});
                        QVERIFY2(checked.answerCells == cells && checked.report &&
                                     checked.report->checked() == ++done,
                                 qPrintable(blank.name));
                    }
                }
            }
        }
    }

    void typedWorkIsNeverLost() {
        const QTemporaryDir folder;
        {
            Learner app(folder.path());
            app.fill("lwl");
            app.press(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(app.row(1), "LW");
            app.click("problem-logs");
            app.click("problem-squares");
            app.click("redo");
            QCOMPARE(app.row(1), "LWL");
            // On disk while the window is still open, as a crash would find it.
            QTRY_VERIFY(
                contentsOf(folder.filePath("work-squares.json")).contains(R"("L","W","L")"));
            app.click("page-guess");
            app.fill("n > 3");
        }
        Learner again(folder.path());
        QCOMPARE(again.row(1), "LWL");
        again.click("page-guess");
        QCOMPARE(again.find<QLineEdit>("rule").text(), "n > 3");
    }

    void aDamagedOrNewerFileIsReportedAndLeftAlone() {
        for (const auto& [stored, message] :
             {std::pair{R"({"version":1,"rows":[["L")", "is damaged"},
              {R"({"version":4})", "newer"}}) {
            const QTemporaryDir folder;
            QFile file(folder.filePath("work-squares.json"));
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(stored) > 0 && file.flush());
            Learner(folder.path()).fill("lw");
            Learner again(folder.path());
            QVERIFY(again.text("trouble").contains(message));
            QCOMPARE(again.row(1), "LW");
            QCOMPARE(contentsOf(file.fileName()), stored);
        }
    }

    void readsTheFirstStoredFormat() {
        const Work work =
            std::get<Work>(fromStored(contentsOf(LASTMOVE_ROOT "/tests/fixtures/work-1.json")));
        QCOMPARE(work.sheet.rowCount(), 1);
        QCOMPARE(work.sheet.row(0), (QStringList{"N", "P", "N"}));
        QVERIFY(work.options ==
                (ReadingOptions{AnswerKind::Outcomes, ReadingOptions::Letters::NextPrevious, 1}));
        QVERIFY(work.sheet.lineOf(0) == 2 && work.rule == "n % 2" && work.ruleIsForLosses &&
                work.command == "python3 a.py");
    }

    void readsTheSecondStoredFormat() {
        const QByteArray stored = contentsOf(LASTMOVE_ROOT "/tests/fixtures/work-2.json").trimmed();
        const Work work = std::get<Work>(fromStored(stored));
        QCOMPARE(work.options.answers().size(), 6);
        QCOMPARE(work.sheet.lineOf(2), 4);
        QCOMPARE(work.sheet.origin.encoding, "Windows-1252");
        const QByteArray rewritten =
            toStored(work).replace(R"("source":"","source_language":"",)", "");
        QCOMPARE(rewritten, QByteArray(stored).replace(R"("version":2)", R"("version":3)"));
        const QByteArray unknown = QByteArray(stored).replace("A=ignore", "A=other");
        QVERIFY(std::holds_alternative<StoreFault>(fromStored(unknown)));
    }

    void readsAndWritesTheThirdStoredFormat() {
        const QByteArray stored = contentsOf(LASTMOVE_ROOT "/tests/fixtures/work-3.json").trimmed();
        const Work work = std::get<Work>(fromStored(stored));
        QCOMPARE(work.source, "class Solution {\n\t// ñ\n}\n");
        QCOMPARE(work.sourceLanguage, "java");
        QCOMPARE(toStored(work), stored);
    }

    void aGuessIsRefutedAsItIsTyped() {
        Learner app;
        app.click("page-guess");
        app.select("meaning", true);
        app.type("rule", "n % 5 = 0");
        QVERIFY(app.findings().contains("Column 7 of the rule"));
        app.type("rule", "n % 5 == 0 or n % 5 == 2");
        QVERIFY(app.findings().contains("The rule first fails at 25 metres"));
    }

    void aProgramRunsOnlyWhenAsked() {
        Learner app;
        app.click("problem-logs");
        app.showPage(Page::Program);
        app.click("other-way");
        app.type("command", "\"" SAMPLE_PROGRAM "\" logs long-logs");
        QVERIFY(!app.findings().contains("Wrong answer"));
        app.click("run-program");
        QVERIFY(app.findings().contains("Wrong answer at logs [3]"));
    }
};

const Suite<CheckingTest> suite;

} // namespace checking_test

#include "checking_test.moc"
