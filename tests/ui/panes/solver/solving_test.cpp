#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTemporaryFile>

namespace solving_test {

using namespace lastmove;

class SolvingTest : public QObject {
    Q_OBJECT

private slots:
    void firstLaunchShowsASolvedExample() {
        WindowDriver app(Preferences{});
        QCOMPARE(app.text("headline"), "Ada wins");
        QCOMPARE(app.text("heading"), "The answer");
    }

    // About here the winning move goes from below the row into it, and the row gets shorter.
    void theRowSettlesAtEverySize() {
        WindowDriver app;
        app.window().setLanguage("es");
        app.window().store().openProblem("growing");
        app.settle();
        app.click("details");
        const QWidget& workspace = app.window().workspace();
        for (int height = 480; height <= 640; height += 20) {
            for (int width = 960; width <= 1010; ++width) {
                app.window().resize(width, height);
                QCoreApplication::processEvents();
                QCOMPARE(workspace.size(), workspace.parentWidget()->parentWidget()->size());
            }
        }
    }

    void theVerdictFollowsTyping() {
        WindowDriver app;
        app.type("position", "39");
        QCOMPARE(app.text("headline"), "Boaz wins");
        app.window().resize(1366, 768);
        app.type("position", "n = 83");
        QVERIFY(!app.shows("facts"));
        app.click("details");
        QCOMPARE(app.text("facts"), "Grundy value 4 · Remoteness 3");
        QCOMPARE(app.find<QAbstractButton>("choice-1").text(), "cut 49, leaving 34");
        app.click("choice-1");
        QCOMPARE(app.find<QLineEdit>("position").text(), "34");
        QCOMPARE(app.text("headline"), "Ada wins");
        QVERIFY(app.text("reason").startsWith("Boaz is to move"));
        app.press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(app.find<QLineEdit>("position").text(), "83");
    }

    void eachProblemKeepsItsPosition() {
        WindowDriver app;
        app.click("problem-growing");
        app.click("fold-statement");
        app.click("sample-3");
        app.type("turn", "3");
        QCOMPARE(app.text("headline"), "Jane wins");
        app.press(Qt::Key_3, Qt::ControlModifier);
        app.type("position", "[3]");
        QCOMPARE(app.text("headline"), "maomao90 wins");
        app.click("problem-growing");
        QVERIFY(app.scene().position == (Position{{3}, 3}));
    }

    void badInputStaysWithItsMessageAndNoVerdict() {
        WindowDriver app;
        app.type("position", "<b>7");
        QVERIFY(!app.shows("headline"));
        QVERIFY(app.text("reason").startsWith("“<b>7” is not a number."));
        QCOMPARE(app.find<QLineEdit>("position").text(), "<b>7");
        app.type("position", "1,234");
        app.click("choice-1");
        QCOMPARE(app.scene().position.heaps, (std::vector<Count>{1, 234}));
    }

    void aMethodCountsItsWorkOrNamesItsLimit() {
        WindowDriver app;
        app.type("position", "4");
        app.click("show-cost");
        QCOMPARE(app.text("result", &app.find("method-dp")), "Ada wins · 5 steps");
        app.type("position", "151");
        QVERIFY(
            app.text("refusal", &app.find("method-recursion-no-memo")).contains("limit of 150"));
    }

    void itShowsOnlyWhereThePositionMatters() {
        WindowDriver app;
        std::vector<Page> withSolver;
        for (const Page page : WindowDriver::everyPage()) {
            app.showPage(page);
            if (app.shows("position")) {
                withSolver.push_back(page);
            }
        }
        QCOMPARE(withSolver,
                 (std::vector{Page::Play, Page::Steps, Page::Proof, Page::Cost, Page::Patterns}));
        app.press(Qt::Key_L, Qt::ControlModifier);
        QCOMPARE(QApplication::focusWidget(), &app.find("position"));
    }

    void longWorkShowsNoStaleVerdictAndCanBeCancelled() {
        WindowDriver app;
        auto& field = app.find<QLineEdit>("position");
        field.selectAll();
        QTest::keyClicks(&field, "1e9");
        QTRY_VERIFY(app.shows("headline") && app.text("headline") == u"Who wins?");
        app.click("cancel");
        QVERIFY(app.window().isSettled());
        QCOMPARE(app.text("headline"), "Who wins?");
        app.type("position", "2");
        QCOMPARE(app.text("headline"), "Boaz wins");
    }

    void allMethodsThatFitAgree() {
        WindowDriver app;
        app.showPage(Page::Cost);
        QVERIFY(app.text("summary").startsWith("The 5 methods that fit agree"));
        app.type("position", "1000");
        QVERIFY(app.text("summary").startsWith("The 4 methods that fit agree"));
        QVERIFY(app.text("result", &app.find("method-sieve")).endsWith(" steps"));
    }

    void answersAWholeContestInput() {
        WindowDriver app;
        app.click("problem-logs");
        QTemporaryFile file;
        QVERIFY(file.open());
        file.write("\xef\xbb\xbf"
                   "2\r\n1\r\n3\r\n1\r\n2\r\n");
        file.close();
        app.chosenFile = file.fileName();
        app.press(Qt::Key_O, Qt::ControlModifier);
        app.click("copy");
        QCOMPARE(QApplication::clipboard()->text(), "maomao90\nerrorgorn\n");
        QCOMPARE(app.find("cases").accessibleName(), "logs [3] → maomao90\nlogs [2] → errorgorn");

        app.chosenFile += "-missing";
        app.click("open");
        QVERIFY(app.text("contest-status").startsWith("The file cannot be read"));
        QCOMPARE(app.find<QPlainTextEdit>("contest-input").toPlainText(), "2\n1\n3\n1\n2\n");

        app.type("contest-input", "1\n3\n1 2");
        QVERIFY(app.text("contest-status").startsWith("Line 2, column 1: This count is 3"));
        QCOMPARE(app.find<QPlainTextEdit>("contest-output").toPlainText(), "");
    }

    void aHugePasteIsAnsweredInFull() {
        WindowDriver app;
        app.showPage(Page::Contest);
        QApplication::clipboard()->setText(QString("39\n").repeated(100'000));
        app.click("paste");
        app.click("copy");
        QCOMPARE(QApplication::clipboard()->text(), QString("false\n").repeated(100'000));
    }

    void undoNeverBringsBackHalfOfAHugePaste() {
        WindowDriver app;
        app.showPage(Page::Contest);
        for (const QString& text : {QString("39\n").repeated(100'000), QString("1")}) {
            QApplication::clipboard()->setText(text);
            app.click("paste");
        }
        app.find<QPlainTextEdit>("contest-input").undo();
        QCOMPARE(app.find<QPlainTextEdit>("contest-input").toPlainText(), "1");
    }

    void theListOfMovesClosesWhenTheVerdictChanges() {
        WindowDriver app;
        app.type("position", "99919");
        app.click("details");
        app.click("more");
        QVERIFY(QApplication::activePopupWidget() != nullptr);
        app.window().store().goTo({{1}});
        app.settle();
        QVERIFY(QApplication::activePopupWidget() == nullptr);
    }

    void hidingAnswersCoversEveryVerdict() {
        WindowDriver app;
        app.click("fold-statement");
        app.click("hide-answers");
        QCOMPARE(app.text("headline"), "Who wins?");
        QCOMPARE(app.find<QAbstractButton>("sample-83").text(), "83");
        QCOMPARE(app.text("heading"), "0 metres");
        app.showPage(Page::Patterns);
        QVERIFY(!app.shows("chart-pattern"));
        app.click("uncover");
        QCOMPARE(app.text("title", &app.find("chart-remainders")), "Losses by remainder");
        app.showPage(Page::Guess);
        QVERIFY(app.shows("uncover") && !app.shows("export"));
        app.showPage(Page::Cost);
        QVERIFY(!app.text("result").contains("Ada"));
        app.showPage(Page::Contest);
        QCOMPARE(app.find<QPlainTextEdit>("contest-output").toPlainText(), "");
        app.press(Qt::Key_H, Qt::ControlModifier);
        app.showPage(Page::Steps);
        QCOMPARE(app.text("headline"), "Ada wins");
    }
};

const Suite<SolvingTest> suite;

} // namespace solving_test

#include "solving_test.moc"
