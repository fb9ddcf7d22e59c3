#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/kit/widgets/problem_button.h"
#include "ui/views/board/match_view.h"
#include "ui/views/trees/tree_view.h"

#include <QLineEdit>
#include <QTemporaryDir>

namespace learning_test {

using namespace lastmove;

class LearningTest : public QObject {
    Q_OBJECT

    static void openChapter(WindowDriver& app, const QString& chapter, int skips = 0) {
        app.showPage(Page::Course);
        app.click("chapter-" + chapter);
        for (int skip = 0; skip < skips; ++skip) {
            app.click("next");
        }
    }

    static void pressLetters(WindowDriver& app, const QString& letters) {
        for (const QChar letter : letters) {
            app.press(letter == u'W' ? Qt::Key_W : Qt::Key_L);
        }
    }

private slots:
    void aTableIsFilledByKeysAloneAndAMissKeepsItsCell() {
        WindowDriver app;
        openChapter(app, "table");
        pressLetters(app, "LWW");
        QVERIFY(app.text("prompt").startsWith("2 metres"));
        QVERIFY(app.text("feedback").endsWith("Try again."));
        pressLetters(app, "LWWL");
        app.press(Qt::Key_Return);
        pressLetters(app, "WLWWLWL");
        QVERIFY(app.text("recap").contains("settles each position once"));
        QCOMPARE(app.find<QAbstractButton>("next").text(), "Next: Guess the rule");
    }

    void theEnterThatBringsAQuestionDoesNotAnswerIt() {
        WindowDriver app;
        openChapter(app, "prove");
        app.press(Qt::Key_1);
        app.press(Qt::Key_Return);
        app.press(Qt::Key_Return);
        QCOMPARE(app.text("counter"), "2 of 5");
        QCOMPARE(app.text("feedback"), "");
    }

    void hintsComeInStagesAndOnlyTheLastTells() {
        WindowDriver app;
        openChapter(app, "rule", 1);
        QVERIFY(!app.shows("hint-text"));
        QStringList hints;
        while (app.find("hint").isEnabled()) {
            app.click("hint");
            hints << app.text("hint-text");
        }
        QCOMPARE(hints.size(), 3);
        QCOMPARE(hints.filter("n % 5 == 0"), QStringList{hints.back()});
    }

    void progressAndTypingComeBackInTheNextWindow() {
        const QTemporaryDir folder;
        {
            WindowDriver app(WindowDriver::usual(), folder.path());
            openChapter(app, "table");
            pressLetters(app, "LWLWWL");
            app.click("next");
            pressLetters(app, "WLWWLWL");
            openChapter(app, "rule", 1);
            app.type("typed", "n % 5");
        }
        WindowDriver app(WindowDriver::usual(), folder.path());
        QCOMPARE(app.find<ProblemButton>("problem-squares").markAfter(), "1 of 6");
        app.showPage(Page::Course);
        QCOMPARE(app.find<QLineEdit>("typed").text(), "n % 5");
    }

    void aSkippedChapterIsNotDoneAndItsRecapIsKeptBack() {
        WindowDriver app;
        openChapter(app, "code", 2);
        QCOMPARE(app.text("screen-title"), "What you have found");
        for (const QLabel* label : app.top().findChildren<QLabel*>()) {
            QVERIFY(!label->isVisible() || !label->text().contains("induction"));
        }
        app.click("revisit-prove");
        QCOMPARE(app.text("screen-title"), "Why the table is right");
    }

    void aLostGameNamesTheMoveAndCanBePlayedAgain() {
        WindowDriver app;
        openChapter(app, "play", 4);
        const auto& match = app.find<MatchView>();
        const auto isOver = [&] { return largestHeap(match.position()) == 0; };
        while (QTest::qWaitFor([&] { return isOver() || match.awaitsPerson(); }, 60'000) &&
               !isOver()) {
            app.press(Qt::Key_1);
            app.press(Qt::Key_Return);
        }
        QVERIFY(app.text("feedback").contains("Move 1 lost the game"));
        QCOMPARE(app.find<QAbstractButton>("next").text(), "Skip");
        app.press(Qt::Key_Return);
        QCOMPARE(match.position().heaps, std::vector<Count>{14});
        QCOMPARE(app.text("feedback"), "");
    }

    void aScreenIsAsItWasLeftAfterAnotherTabOrLanguage() {
        WindowDriver app;
        openChapter(app, "table");
        pressLetters(app, "LWL");
        app.showPage(Page::Patterns);
        app.showPage(Page::Course);
        app.window().setLanguage("es");
        app.settle();
        QVERIFY2(app.text("prompt").startsWith("3 metros"), qPrintable(app.text("prompt")));
        QVERIFY(!app.text("feedback").contains("loss"));
    }

    void aCourseOfNoProblemHidesTheStatement() {
        WindowDriver app;
        app.showPage(Page::Course);
        app.click("course-transfer");
        QVERIFY(!app.shows("rules") && !app.find<ProblemButton>("problem-squares").isChecked());
        app.click("problem-squares");
        QCOMPARE(app.text("screen-title"), "Your first game");
        QVERIFY(app.shows("rules"));
    }

    void choosingAProblemLeavesACourseOfNoProblem() {
        WindowDriver app;
        app.showPage(Page::GrundyCourse);
        QCOMPARE(app.window().windowTitle(), "Why Grundy values? – Last Move");
        app.showPage(Page::Steps);
        app.click("problem-growing");
        app.press(Qt::Key_1, Qt::AltModifier);
        QCOMPARE(app.scene().page, Page::Course);
    }

    void aTableGoesOnFromItsCell() {
        WindowDriver app;
        openChapter(app, "table");
        pressLetters(app, "LWL");
        openChapter(app, "prove");
        openChapter(app, "table");
        QVERIFY(app.text("prompt").startsWith("3 metres"));
    }

    void practiceTakesKeysAsSoonAsItOpens() {
        WindowDriver app;
        for (const QString game : {"squares", "growing", "logs"}) {
            app.click("problem-" + game);
            openChapter(app, "play");
            app.click("chapter-practise");
            app.press(Qt::Key_W);
            QVERIFY2(app.shows("exercise-next"), qPrintable(game));
        }
    }

    void theProofOfXorWaitsInASectionOfItsOwn() {
        WindowDriver app;
        app.showPage(Page::Solution);
        app.click("fold-proof");
        QCOMPARE(app.text("solution-caption"), "Why the table is right");
        app.click("fold-xor");
        QCOMPARE(app.text("solution-caption"), "Equal heaps cancel out");
        app.click("problem-growing");
        QVERIFY(!app.shows("fold-xor"));
    }

    void aNarrowWindowListsTheChaptersInOneLine() {
        WindowDriver app;
        app.window().resize(800, 600);
        app.showPage(Page::Course);
        app.select("chapters", "table");
        QCOMPARE(app.text("screen-title"), "Start from the end");
    }

    void aSmallWindowScrollsToTheReason() {
        WindowDriver app;
        app.window().resize(640, 480);
        app.showPage(Page::Course);
        app.select("chapters", "table");
        app.click("option-0");
        const QWidget& feedback = app.find("feedback");
        QCOMPARE(feedback.visibleRegion().boundingRect().height(), feedback.height());
    }

    void theWrittenProofCanBeStepped() {
        WindowDriver app;
        app.window().store().openProblem("growing");
        app.showPage(Page::Course);
        app.click("show-solution");
        app.click("fold-proof");
        QSet<QString> texts{app.text("proof-text")};
        while (app.find("proof-next").isEnabled()) {
            app.click("proof-next");
            texts << app.text("proof-text");
        }
        QCOMPARE(texts.size(), 22);
        QCOMPARE(app.text("solution-caption"), "Between two bands");
    }

    void aTreeOfTheGrowingGameShowsTheTurn() {
        WindowDriver app;
        app.window().store().openProblem("growing");
        app.showPage(Page::Proof);
        QCOMPARE(app.find<TreeView>().tree()->drawing().columnTitle(1), "Turn 2: John");
    }
};

const Suite<LearningTest> suite;

} // namespace learning_test

#include "learning_test.moc"
