#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/model/text/files.h"
#include "ui/views/check/work_book.h"
#include "ui/views/code/solution_bench.h"

#include <QClipboard>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTextBlock>

namespace solution_bench_test {

using namespace lastmove;

namespace {

class Coder : public WindowDriver {
public:
    explicit Coder(const QString& workFolder = {}) : WindowDriver(usual(), workFolder) {
        showPage(Page::Program);
    }

    QPlainTextEdit& editor() { return find<QPlainTextEdit>("source"); }
    QString source() { return editor().toPlainText(); }
    QString language() { return find<QComboBox>("source-language").currentText(); }

    void paste(const QString& text) {
        QGuiApplication::clipboard()->setText(text);
        editor().setFocus();
        press(Qt::Key_V, Qt::ControlModifier);
    }

    void test(const QString& text) {
        editor().selectAll();
        paste(text);
        click("test-source");
    }
};

} // namespace

class SolutionBenchTest : public QObject {
    Q_OBJECT

private slots:
    void itStartsFromTheJudgesSignature() {
        Coder app;
        QVERIFY(app.source().contains("def winnerSquareGame(self, n: int) -> bool:"));
        app.select("source-language", "java");
        QVERIFY(app.source().contains("public boolean winnerSquareGame(int n)"));
        app.type("source", "mine");
        app.select("source-language", "cpp");
        QCOMPARE(app.source(), "mine");
        app.click("restart-source");
        QVERIFY(app.source().contains("public:"));
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.source(), "mine");
    }

    void aPastedSolutionReplacesTheStubAndBringsItsLanguage() {
        Coder app;
        const QString java =
            "class Solution {\n  boolean winnerSquareGame(int n) { return true; }\n}";
        app.paste(java);
        QCOMPARE(app.source(), java);
        QCOMPARE(app.language(), "Java");
        app.paste("\n// def f():");
        QCOMPARE(app.source(), java + "\n// def f():");
        QVERIFY(!app.findings().contains("Wrong answer"));
    }

    void keysKeepTheIndentationAndCanLeave() {
        Coder app;
        app.type("source", "if a:\nif b {\nc\n}\n");
        app.press(Qt::Key_Backspace);
        QCOMPARE(app.source(), "if a:\n    if b {\n        c\n    }\n");
        app.press(Qt::Key_A, Qt::ControlModifier);
        app.press(Qt::Key_Backtab, Qt::ShiftModifier);
        QCOMPARE(app.source(), "if a:\nif b {\n    c\n}\n");
        app.press(Qt::Key_Tab);
        QCOMPARE(app.source(), "    if a:\n    if b {\n        c\n    }\n");
        app.press(Qt::Key_Escape);
        app.press(Qt::Key_Tab);
        QVERIFY(!app.editor().hasFocus());
    }

    void aFileIsOpenedAsItWasSavedAndKept() {
        const QTemporaryDir folder;
        {
            Coder app(folder.path());
            app.chosenFile = folder.filePath("Mine.CPP");
            QVERIFY(!saveFile(app.chosenFile, [](QIODevice& file) {
                file.write("\xef\xbb\xbf// ñ\r\n\tint a;\r\n");
            }));
            app.click("open-source");
            app.chosenFile = folder.filePath("notes.txt");
            app.click("open-source");
            QVERIFY(app.text("source-notice").startsWith("notes.txt: A source file’s name"));
            app.click("problem-logs");
            app.showPage(Page::Program);
            QVERIFY(app.source().contains("errorgorn"));
        }
        Coder app(folder.path());
        QCOMPARE(app.source(), "// ñ\n\tint a;\n");
        QCOMPARE(app.language(), "C++");
    }

    void anErrorIsMarkedOnItsLineUntilTheNextEdit() {
        Coder app;
        app.test("def winner_square_game(n):\n    <b>\n");
        QVERIFY(app.findings().contains("Compile error on line 2"));
        QCOMPARE(app.editor().extraSelections().at(0).cursor.selectedText(), "<b>");
        QVERIFY(!app.shows("stale-result"));
        app.paste("x");
        QVERIFY(app.editor().extraSelections().isEmpty() && app.shows("stale-result"));
    }

    void aWrongAnswerIsDrawnAndNamed() {
        Coder app;
        app.test("def winner_square_game(n): return n % 5 not in (0, 2)");
        QVERIFY(app.findings().contains("Consistent with: the losses are 0 or 2 mod 5"));
        QVERIFY(app.find("small-answers").accessibleName().contains("inputs: 25; 27;"));
        const QTemporaryDir folder;
        app.chosenFile = folder.filePath("answers.svg");
        app.click("export");
        app.choose("Picture as SVG");
        QVERIFY(readFile(app.chosenFile).contains(">64<"));
        app.window().store().setHideAnswers(true);
        QVERIFY(app.find("small-answers").accessibleName().endsWith("inputs: 25."));
        app.click("explain");
        QVERIFY(app.scene().page == Page::Steps && app.scene().position == Position{{25}});
    }

    void aPrintedTableIsMarkedOnTheCheckTab() {
        Coder app;
        app.test("def winner_square_game(n):\n"
                 "    for i in range(n + 1): print(i, i % 2 == 1)\n"
                 "    return n % 2 == 1");
        app.click("mark-table");
        QCOMPARE(app.scene().page, Page::Answers);
        QVERIFY2(app.findings().contains("odd wins and even loses"), qPrintable(app.findings()));
    }

    void twoBenchesStayInStepAndTellOfAPass() {
        Coder app;
        app.click("problem-growing");
        check::WorkBook book({}, nullptr);
        SolutionBench first(app.window().store(), book);
        SolutionBench second(app.window().store(), book);
        const auto editorOf = [](QWidget& bench) { return bench.findChild<QPlainTextEdit*>(); };
        const QString right = "n = int(input())\nr = int(n ** 0.5)\n"
                              "print('Jane' if n - r * r < r else 'John')";
        first.show();
        editorOf(first)->setPlainText("early");
        second.show();
        QCOMPARE(editorOf(second)->toPlainText(), "early");
        editorOf(second)->setPlainText(right);
        QCOMPARE(editorOf(first)->toPlainText(), right);
        QSignalSpy passes(&first, &SolutionBench::passed);
        QTest::mouseClick(first.findChild<QWidget*>("test-source"), Qt::LeftButton);
        QVERIFY(passes.wait(120'000));
    }
};

const Suite<SolutionBenchTest> suite;

} // namespace solution_bench_test

#include "solution_bench_test.moc"
