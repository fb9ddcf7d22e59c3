#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/panes/play/review_chart.h"
#include "ui/views/board/board_view.h"

#include <algorithm>

namespace playing_test {

using namespace lastmove;

class PlayingTest : public QObject {
    Q_OBJECT

    static void clickMove(WindowDriver& app, Count take) {
        auto& board = app.find<BoardView>();
        QTRY_VERIFY(!board.isAnimating());
        const BoardLayout layout = board.boardLayout();
        const auto tile = std::ranges::find_if(
            layout.tiles, [&](const BoardLayout::Tile& each) { return each.move.take == take; });
        QVERIFY(tile != layout.tiles.end());
        app.clickAt(board, layout.magnifier.toRoom(tile->box.center()).toPoint());
    }

private slots:
    void theComputerPunishesABlunderAndTheReviewFindsIt() {
        WindowDriver app;
        app.showPage(Page::Play);
        QCOMPARE(app.text("headline"), "Who wins?");
        clickMove(app, 1);
        QTRY_COMPARE(app.scene().play.played, 2U);
        app.click("undo");
        QCOMPARE(app.scene().play.played, 0U);
        app.click("redo");
        QCOMPARE(app.scene().play.played, 2U);
        while (app.text("status") != "Boaz wins") {
            clickMove(app, 1);
            QTRY_VERIFY(!app.text("status").contains("thinking"));
        }
        app.settle();
        QCOMPARE(app.text("review"), "Move 1 lost the game: Ada cuts 1, leaving 29. This would "
                                     "have won: Ada cuts 25, leaving 5.");
        auto& chart = app.find<ReviewChart>();
        app.clickAt(chart, chart.pointOf(1).toPoint());
        QCOMPARE(app.scene().play.played, 1U);
    }

    void swappingSidesMakesTheComputerMove() {
        WindowDriver app;
        app.showPage(Page::Play);
        app.click("swap");
        QTRY_COMPARE(app.text("last-move"), "Ada cuts 25, leaving 5");
        QVERIFY(app.text("advice").startsWith("You are Boaz."));
    }

    void theMisereSwitchKeepsTheGame() {
        WindowDriver app;
        app.showPage(Page::Play);
        app.select("opponent", "person");
        clickMove(app, 1);
        app.click("misere");
        QCOMPARE(app.text("last-move"), "Ada cuts 1, leaving 29");
    }

    void hintsComeOneAtATime() {
        WindowDriver app;
        app.showPage(Page::Play);
        for (const char* hint : {"Ada can force a win", "There is a winning move among",
                                 "A way to win: Ada cuts 25"}) {
            app.click("hint");
            QVERIFY2(app.text("advice").startsWith(hint), hint);
        }
        QVERIFY(!app.find("hint").isEnabled());
    }

    void twoPeoplePlayByKeyboard() {
        WindowDriver app;
        app.click("problem-logs");
        app.showPage(Page::Play);
        app.select("opponent", "person");
        app.find<BoardView>().setFocus();
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right, Qt::Key_Return}) {
            app.press(key);
        }
        QCOMPARE(app.text("last-move"), "errorgorn chops 4 into 2 + 2 · Chops left: 4");
        app.type("amount", "5\n");
        QVERIFY(app.text("advice").startsWith("“5” is not a legal move here."));
        app.type("amount", "1\n");
        QCOMPARE(app.scene().play.played, 2U);
    }

    void everyMoveIsInReachAtTheContestLimits() {
        WindowDriver app;
        app.type("position", "100000");
        app.showPage(Page::Play);
        app.select("opponent", "person");
        app.find<BoardView>().setFocus();
        app.press(Qt::Key_End);
        clickMove(app, Count{316} * 316);
        QCOMPARE(app.text("last-move"), "Ada cuts 99,856, leaving 144");
        app.click("problem-logs");
        app.window().store().goTo({std::vector<Count>(50, 50)});
        app.settle();
        QCOMPARE(app.find<BoardView>().boardLayout().heaps.size(), 50U);
        app.window().store().goTo({std::vector<Count>(1'001, 2)});
        QVERIFY(app.text("refusal").contains("Up to 1,000"));
    }
};

const Suite<PlayingTest> suite;

} // namespace playing_test

#include "playing_test.moc"
