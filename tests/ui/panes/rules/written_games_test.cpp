#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/kit/widgets/code_editor.h"
#include "ui/model/games/rules/gallery.h"
#include "ui/model/lessons/lesson_file.h"
#include "ui/views/board/token_view.h"
#include "ui/views/charts/chart_view.h"

#include <QLineEdit>
#include <QSettings>
#include <QTemporaryDir>

namespace written_games_test {

using namespace lastmove;

constexpr const char* stoneGameTwo =
    "# Stone Game II\ngiven p\nposition i, M\nstart (0, 1)\n"
    "to (i + x, max(M, x)) gain sum(p[i:i + x]) for x in 1..2*M if i + x <= len(p)";
constexpr const char* stoneGameThree =
    "# Stone Game III\ngiven v\nposition i\nstart (0)\n"
    "to (i + k) gain sum(v[i:i + k]) for k in 1..min(3, len(v) - i)";

void enterRules(WindowDriver& app, const QString& rules) {
    app.click("more-games");
    app.choose("Write a game");
    app.type("rules-text", rules);
    app.press(Qt::Key_Return, Qt::ControlModifier);
}

void clickSpot(WindowDriver& app, const std::vector<Count>& numbers) {
    auto& board = app.find<TokenView>();
    const TokenLayout layout = board.boardLayout();
    app.clickAt(board, layout.magnifier.toRoom(layout.find(numbers)->box.center()).toPoint());
}

QString underlined(WindowDriver& app) {
    const QList<QTextEdit::ExtraSelection> marks =
        app.find<CodeEditor>("rules-text").extraSelections();
    return marks.isEmpty() ? QString() : marks.front().cursor.selectedText();
}

class WrittenGamesTest : public QObject {
    Q_OBJECT

private slots:
    // The first example of LeetCode 1140, whose answer is 10.
    void stoneGameTwoIsEnteredSolvedAndPlayed() {
        WindowDriver app;
        enterRules(app, stoneGameTwo);
        app.type("list", "[2,7,9,4,4]");
        QCOMPARE(app.text("headline"), "Second wins by 6");
        QVERIFY(app.text("reason").contains("First collects 10, and Second collects 16"));
        QVERIFY(app.narration().contains("2 + 8 = 10"));

        app.showPage(Page::Play);
        app.select("opponent", "person");
        clickSpot(app, {1});
        clickSpot(app, {4});
        const TokenBoard& board = *app.find<TokenView>().board();
        QCOMPARE(board.totals, (std::array<Score, 2>{9, 17}));
        QCOMPARE(board.taken.back().items, (ItemRun{2, 5}));
        QCOMPARE(app.text("status"), "Second wins by 8");
        QVERIFY(app.text("review").startsWith(
            "Move 1 gave most away: First gains 9 and moves to (2, 2). This was worth 2 more"));
        app.click("undo");
        QCOMPARE(app.find<TokenView>().board()->totals, (std::array<Score, 2>{9, 0}));
    }

    // The three examples of LeetCode 1406: Bob, Alice and Tie.
    void stoneGameThreeHasNegativeValuesAndDraws() {
        WindowDriver app;
        enterRules(app, stoneGameThree);
        for (const auto& [list, headline] : {std::pair{"1 2 3 7", "Second wins by 1"},
                                             {"1 2 3 -9", "First wins by 15"},
                                             {"1 2 3 6", "A draw"}}) {
            app.type("list", list);
            QCOMPARE(app.text("headline"), headline);
        }
        app.type("list", "1 x");
        QVERIFY(app.text("reason").contains("“x” is not a number"));
        app.type("list", "-4");
        app.click("ask-first");
        app.type("reply", "0\n");
        app.press(Qt::Key_PageDown);
        QCOMPARE(app.text("prompt"), "What is v(0)?");
        app.type("reply", "-4\n");
        QVERIFY(app.narration().contains("Right."));
    }

    void aFaultIsUnderlinedAndTheLastPictureStays() {
        WindowDriver app;
        app.showPage(Page::Rules);
        app.click("start-from");
        app.choose("Wythoff");
        QVERIFY(app.text("cases").contains("win("));
        QVERIFY(app.text("verdict").contains("(7, 4)"));
        const auto picture = app.find<charts::ChartView>().chart();

        auto& editor = app.find<CodeEditor>("rules-text");
        editor.insertPlainText("to (a - q, b)");
        app.settle();
        QCOMPARE(underlined(app), "q");
        QVERIFY(app.text("fault").startsWith("Line 7, column 9: “q” is not known here. Use a, b"));
        QCOMPARE(app.find<charts::ChartView>().chart(), picture);
        app.click("use-game");
        QCOMPARE(app.scene().page, Page::Rules);

        editor.undo();
        app.settle();
        QCOMPARE(underlined(app), "");
        app.click("use-game");
        QCOMPARE(app.scene().game, "wythoff");

        app.click("edit-rules");
        app.type("rules-text", "position a, b\nto (b, a) if a != b");
        QCOMPARE(underlined(app), "to (b, a) if a != b");
        QVERIFY(app.text("fault").contains("(1, 0) → (0, 1) → (1, 0)"));
    }

    void aTokenMovesOnTheGridAndFieldsMakeASum() {
        WindowDriver app;
        app.click("more-games");
        app.choose("Wythoff");
        app.type("position", "3, 1");
        QVERIFY(app.text("reason").contains("one number in each field"));
        app.type("turn", "5, 2");
        QCOMPARE(app.scene().position.heaps, (std::vector<Count>{3, 5, 1, 2}));
        QCOMPARE(app.text("headline"), "Second wins");

        app.type("position", "2");
        app.type("turn", "2");
        app.showPage(Page::Play);
        app.select("opponent", "person");
        clickSpot(app, {0, 1});
        QVERIFY(app.scene().play.moves.empty());
        clickSpot(app, {1, 2});
        app.type("amount", "(1, 1)\n");
        clickSpot(app, {0, 0});
        QCOMPARE(app.text("status"), "First wins");
    }

    void aPageThatAGameCannotSupportIsAbsent() {
        WindowDriver app;
        app.showPage(Page::Cost);
        app.window().store().openProblem("coins");
        app.settle();
        QCOMPARE(app.scene().page, Page::Steps);
        QVERIFY(!app.shows("show-cost") && !app.shows("misere"));
        app.showPage(Page::Practice);
        QCOMPARE(app.scene().page, Page::Solution);
        QVERIFY(!app.shows("page-practice"));
    }

    // In a cramped window the browser covers the page while a game is chosen.
    void aCoveredPageGivesWayToOneThatTheGameHas() {
        WindowDriver app;
        for (const Page page : WindowDriver::everyPage()) {
            app.window().store().openProblem("squares");
            app.showPage(page);
            app.window().workspace().hide();
            app.window().store().openProblem("coins");
            app.window().workspace().show();
            app.settle();
            QVERIFY(offers(app.window().store().problem(), app.scene().page));
            QVERIFY(!app.shows("failure"));
        }
    }

    void aFaultInPlayIsNamedOnEveryPage() {
        WindowDriver app;
        app.window().store().openProblem("rules:position n; to (n - 1) if 6 // (n - 200) < 9");
        app.type("position", "300");
        for (const Page page : {Page::Play, Page::Steps, Page::Proof}) {
            app.showPage(page);
            QVERIFY(app.text("failure").contains("at the position 200"));
            QCOMPARE(app.text("headline"), "Who wins?");
        }
    }

    void undoBringsBackAStoredDraftThatAnotherGameReplaced() {
        Preferences preferences = WindowDriver::usual();
        preferences.draft = {"position unfinished", {}};
        WindowDriver app(preferences);
        app.window().store().openProblem("euclid");
        app.click("edit-rules");
        QVERIFY(app.window().store().draft().text.startsWith("# Euclid"));
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.window().store().draft().text, "position unfinished");
    }

    void aListOutlastsARestartOnAnotherGame() {
        const QTemporaryDir folder;
        QSettings settings(folder.filePath("settings.ini"), QSettings::IniFormat);
        {
            WindowDriver app;
            app.window().store().openProblem("coins");
            app.type("list", "8 1 6");
            app.click("problem-logs");
            app.window().preferences().save(settings, {});
        }
        const Catalogue catalogue;
        WindowDriver app(Preferences::load(settings, catalogue));
        app.click("problem-coins");
        QCOMPARE(app.find<QLineEdit>("list").text(), "8, 1, 6");
    }

    void aGameIsSavedOpenedAndKept() {
        const QTemporaryDir folder;
        QSettings settings(folder.filePath("settings.ini"), QSettings::IniFormat);
        const QString rules =
            "# Mine; <b>\ngiven a; position i; start (0); to (i + 1) gain a[i] if i < len(a)";
        Scene played;
        {
            WindowDriver app;
            enterRules(app, rules);
            app.click("edit-rules");
            app.chosenFile = folder.filePath("mine.game");
            app.click("save-game");
            app.find<CodeEditor>("rules-text").insertPlainText("\nto (i + 2) if i + 1 < len(a)");
            app.press(Qt::Key_Return, Qt::ControlModifier);
            QCOMPARE(app.window().store().ownGames().size(), 1);
            QVERIFY(app.scene().game.endsWith("i + 1 < len(a)"));

            app.dropFile(app.chosenFile);
            QCOMPARE(usualFormOf(app.scene().game), "rules:" + rules);
            app.type("list", "-3, 5");
            app.showPage(Page::Play);
            app.select("opponent", "person");
            clickSpot(app, {0});
            played = app.scene();
            app.window().preferences().save(settings, {});
        }
        const Catalogue catalogue;
        const Preferences kept = Preferences::load(settings, catalogue);
        QCOMPARE(gainOf(played.play.moves.at(0)), -3);
        QVERIFY(kept.scene->game == played.game && kept.scene->play == played.play);
        QCOMPARE(kept.games.size(), 2);
        QVERIFY(kept.draft.text.endsWith("i + 1 < len(a)"));

        const QString path = folder.filePath("week.lastmove");
        QVERIFY(!writeLesson(lessonOf(played, *catalogue.named(played.game)), path));
        const Scene carried = readLesson(path, Catalogue(), {}).slides.at(0).scene;
        QVERIFY(carried.game == played.game && carried.play.moves == played.play.moves);
    }
};

const Suite<WrittenGamesTest> suite;

} // namespace written_games_test

#include "written_games_test.moc"
