#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/text/files.h"
#include "ui/panes/proof/proof_pane.h"
#include "ui/views/steps/table_view.h"
#include "ui/views/trees/tree_view.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QSlider>
#include <QTemporaryDir>

namespace explaining_test {

using namespace lastmove;

class ExplainingTest : public QObject {
    Q_OBJECT

private slots:
    void stepsByOptionAndByCell() {
        WindowDriver app;
        app.type("jump", "14\n");
        QCOMPARE(app.narration(), "Cutting 1 leaves 13, a win for the other player.");
        app.press(Qt::Key_PageDown);
        QVERIFY(app.narration().endsWith("Cutting 4 leaves 10, a loss for the other player."));
        app.click("next-cell");
        QVERIFY(app.narration().contains("so 14 is a win"));
        app.find<steps::TableView>().setFocus();
        app.press(Qt::Key_Right, Qt::ShiftModifier);
        QVERIFY(app.narration().contains("15 is a loss.\nThe cuts leave 14, 11, 6: all wins"));
        app.press(Qt::Key_Left);
        QCOMPARE(app.scene().cursor, (steps::Cursor{15, 2}));
        app.press(Qt::Key_Home);
        QCOMPARE(app.scene().cursor, steps::Cursor());
        app.type("jump", "31\n");
        QCOMPARE(app.scene().cursor, steps::Cursor());
    }

    void runsToTheAnswerAndStops() {
        WindowDriver app;
        app.type("position", "4");
        app.select("speed", 20);
        app.click("run");
        QTRY_COMPARE(app.text("heading"), "The answer");
        QCOMPARE(app.find<QAbstractButton>("run").text(), "Run");
    }

    void scrubsAndFollowsClicks() {
        WindowDriver app;
        auto& table = app.find<steps::TableView>();
        app.clickAt(table, table.cellLayout().find({5, 0})->box.center().toPoint());
        QCOMPARE(app.text("heading"), "5 metres");
        auto& scrubber = app.find<QSlider>();
        app.clickAt(scrubber, scrubber.rect().center());
        QCOMPARE(app.scene().cursor.cell, 15U);
        const QPoint eleven = table.cellLayout().find({11, 0})->box.center().toPoint();
        app.clickAt(table, eleven);
        QTest::mouseDClick(&table, Qt::LeftButton, {}, eleven);
        QCOMPARE(app.scene().position.heaps.front(), 11U);
    }

    void growingOpensOnWhyTheTurnMatters() {
        WindowDriver app;
        app.click("problem-growing");
        QVERIFY(app.narration().startsWith("3 chips lose on turn 2."));
        QCOMPARE(app.find<QLineEdit>("jump").text(), "3, 2");
        app.click("next");
        QVERIFY(app.narration().startsWith("The same 3 chips win on turn 3."));
        app.type("jump", "3, 3\n");
        QCOMPARE(app.text("heading"), "3 chips on turn 3, Jane to move");
    }

    void theCellsBeingReadAreAlwaysInView() {
        const Catalogue catalogue;
        const QRectF area(0, 0, 600, 200);
        for (const auto& [id, method, position] :
             {std::tuple{"squares", "dp", Position{{100'000}}},
              {"squares", "grundy", Position{{100'000, 7, 5'000}}},
              {"growing", "dp", Position{{5'000}}},
              {"logs", "grundy", Position{std::vector<Count>(50, 50)}},
              {"logs", "parity", Position{std::vector<Count>(50, 1'000'000'000'000)}}}) {
            const Problem& problem = *catalogue.find(id);
            const steps::Trace trace(problem.game, *problem.game.walkthrough(method), position, {});
            for (Count share = 0; share <= 12; ++share) {
                const Count cell = (trace.table().cellCount() - 1) * share / 12;
                for (Count index = 0, count = trace.stepCount(cell); index < count;
                     index += 1 + count / 9) {
                    const steps::Step step = trace.step({cell, index});
                    const steps::TableLayout layout = layOutTable(step, *problem.words, area);
                    std::vector<steps::Cell> needed = step.tried > 0
                                                          ? step.options[step.tried - 1].reads
                                                          : std::vector<steps::Cell>();
                    needed.push_back(step.cell);
                    for (const steps::Cell each : needed) {
                        QVERIFY2(layout.find(each) != nullptr &&
                                     area.contains(layout.find(each)->box),
                                 id);
                    }
                }
            }
        }
    }

    void recursionIsATreeWithAMemoSwitch() {
        WindowDriver app;
        app.select("walkthrough", "recursion");
        app.click("next");
        QVERIFY(app.narration().startsWith("win(30) tries the move −25, and so calls win(5)."));
        QCOMPARE(app.find<TreeView>().tree()->count(), 2U);
        app.type("position", "39");
        const QString withMemo = app.text("heading").section(u' ', -1);
        app.click("memo");
        QCOMPARE(app.scene().walkthrough, "recursion-no-memo");
        QVERIFY(app.text("heading").section(u' ', -1).toInt() > withMemo.toInt());
    }

    void asksBeforeItShows() {
        WindowDriver app;
        app.click("ask-first");
        QCOMPARE(app.text("headline"), "Who wins?");
        app.type("jump", "5\n");
        QVERIFY(app.text("prompt").startsWith("Which cells does 5 read"));
        auto& table = app.find<steps::TableView>();
        for (const Count column : {4U, 1U}) {
            app.clickAt(table, table.cellLayout().find({column, 0})->box.center().toPoint());
        }
        app.press(Qt::Key_Return);
        QVERIFY(app.text("earlier").contains("Right."));
        app.press(Qt::Key_W);
        QVERIFY(app.narration().contains("Not quite.\nEvery cut fails, so 5 is a loss."));
        app.press(Qt::Key_PageDown);
        QVERIFY(app.text("prompt").startsWith("Which cells does 6 read"));
        app.press(Qt::Key_PageUp);
        QVERIFY(app.narration().startsWith("Every cut fails"));
    }

    void theWhyTreeUnfoldsAndExports() {
        const QTemporaryDir folder;
        WindowDriver app;
        app.showTab("why");
        auto& view = app.find<TreeView>();
        QCOMPARE(view.tree()->count(), 4U);
        app.clickAt(view, view.pointOf(2));
        QCOMPARE(view.tree()->count(), 5U);
        app.click("unfold");
        QCOMPARE(view.tree()->count(), 6U);
        QVERIFY(!app.find("unfold").isEnabled());
        app.chosenFile = folder.filePath("why.svg");
        app.click("export");
        app.find<QMenu>({}, &app.find<ProofPane>()).actions().at(1)->trigger();
        app.settle();
        QVERIFY(readFile(app.chosenFile).contains("Why Ada wins"));
    }

    void theMethodsTabChartsWorkAndCopiesCode() {
        WindowDriver app;
        app.showTab("methods");
        app.click("methods-work");
        QCOMPARE(app.text("title"), "The work of each method as n grows");
        app.click("methods-code");
        app.select("code-language", "py");
        app.click("copy");
        QVERIFY(QGuiApplication::clipboard()->text().contains("def winner_square_game"));
    }

    void namesItsLimit() {
        WindowDriver app;
        app.click("problem-growing");
        app.type("position", "1e18");
        QCOMPARE(app.text("headline"), "Jane wins");
        QVERIFY(app.narration().startsWith("The last band"));
        app.select("walkthrough", "dp");
        QVERIFY(app.text("refusal").contains("limit of 5,000"));
    }
};

const Suite<ExplainingTest> suite;

} // namespace explaining_test

#include "explaining_test.moc"
