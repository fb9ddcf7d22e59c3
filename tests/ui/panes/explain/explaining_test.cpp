#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/text/files.h"
#include "ui/panes/explain/proof_pane.h"
#include "ui/views/steps/table_view.h"
#include "ui/views/trees/tree_view.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QScrollBar>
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
        app.clickAt(table, table.pointOf({5, 0}));
        QCOMPARE(app.text("heading"), "5 metres");
        auto& scrubber = app.find<QSlider>();
        app.clickAt(scrubber, scrubber.rect().center());
        QCOMPARE(app.scene().cursor.cell, 16U);
        // Only the answer is at the far end.
        scrubber.setValue(scrubber.maximum() - 1);
        QCOMPARE(app.text("heading"), "30 metres");
        scrubber.setValue(scrubber.maximum());
        QCOMPARE(app.text("heading"), "The answer");
        scrubber.setValue(15);
        const QPoint eleven = table.pointOf({11, 0});
        app.clickAt(table, eleven);
        QTest::mouseDClick(&table, Qt::LeftButton, {}, eleven);
        QCOMPARE(app.scene().position.heaps.front(), 11U);
    }

    void itOpensOnTheTypedPositionAndTheExampleIsALink() {
        WindowDriver app;
        app.click("problem-growing");
        app.type("position", "47");
        QCOMPARE(app.find<QLineEdit>("jump").text(), "47, 1");
        QVERIFY(app.find<steps::TableView>().cellLayout().find({47, 0}) != nullptr);
        app.type("jump", "3, 3\n");
        QCOMPARE(app.text("heading"), "3 chips on turn 3, Jane to move");
        QCOMPARE(app.find<QAbstractButton>("aside-link").text(), "Why does the turn matter?");
        app.click("aside-link");
        QVERIFY(app.text({}, &app.find("aside")).startsWith("On turn 2, three chips lose."));
    }

    void theControlsAreOneKeyFromThePosition() {
        WindowDriver app;
        app.type("position", "12\n");
        QCOMPARE(QApplication::focusWidget(), &app.find("run"));
        app.press(Qt::Key_Home);
        app.press(Qt::Key_Right);
        QCOMPARE(app.text("heading"), "1 metre");
    }

    void theSliderFollowsTheStepsOfAFormula() {
        WindowDriver app;
        app.click("problem-growing");
        app.chooseMethod("formula");
        auto& slider = app.find<QSlider>();
        QVERIFY(slider.maximum() > 0 && slider.value() == slider.maximum());
        app.click("previous");
        QCOMPARE(slider.value(), slider.maximum() - 1);
        slider.setValue(1);
        QVERIFY(app.narration().contains("runs from"));
    }

    void aPassedQuestionIsNotTakenForTheNextOnesAnswer() {
        WindowDriver app;
        app.click("ask-first");
        for (int presses = 0; presses < 3; ++presses) {
            app.click("next");
        }
        QVERIFY(app.text("prompt").startsWith("Is it a win or a loss"));
        QVERIFY(
            app.text("earlier").startsWith("The question that you passed: The move −1 leaves 0."));
    }

    void hidingAnswersKeepsATrickBack() {
        WindowDriver app;
        app.click("problem-logs");
        QVERIFY(app.text("recurrence").endsWith("is odd."));
        app.click("hide-answers");
        QVERIFY(app.text("recurrence").startsWith("g(n) is"));
        app.chooseMethod("parity");
        QVERIFY(!app.shows("recurrence") && app.text("refusal").contains("trick"));
        app.showPage(Page::Cost);
        QVERIFY(app.shows("method-grundy") && !app.shows("method-parity"));
        app.showPage(Page::Patterns);
        QVERIFY(!app.shows("chart-pattern"));
        app.click("uncover");
        QVERIFY(app.shows("chart-pattern") && !app.shows("chart-chops"));
        app.showPage(Page::Play);
        QCOMPARE(app.text("last-move"), "");
        app.click("hide-answers");
        QCOMPARE(app.text("last-move"), "Chops left: 5");
    }

    void nothingScrollsOnASmallScreenAtLargeType() {
        WindowDriver app;
        app.window().setZoom(150);
        for (const char* language : {"en", "es"}) {
            app.window().setLanguage(language);
            for (const char* id : {"squares", "growing", "logs", "kayles", "nim"}) {
                app.window().store().openProblem(id);
                for (const Walkthrough& each : app.window().store().problem().game.walkthroughs) {
                    for (const steps::Cursor cursor :
                         {steps::Cursor{0, 0}, {3, 1}, steps::Cursor::end()}) {
                        app.window().store().edit([&](Scene& scene) {
                            scene.method = QString::fromStdString(each.method);
                            scene.cursor = cursor;
                        });
                        app.settle();
                        QVERIFY2(std::ranges::none_of(app.window().findChildren<QScrollBar*>(),
                                                      &QWidget::isVisible),
                                 qPrintable(QString("%1 %2 %3 %4")
                                                .arg(language, id, each.method.c_str())
                                                .arg(cursor.cell)));
                    }
                }
            }
        }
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
                    // The running XOR is drawn in binary, and not as cells.
                    std::erase_if(needed, [&](steps::Cell each) {
                        return !layout.xorSum.isEmpty() && each.row > 0;
                    });
                    for (const steps::Cell each : needed) {
                        QVERIFY2(layout.find(each) != nullptr &&
                                     area.contains(layout.magnifier.transform().mapRect(
                                         layout.find(each)->box)),
                                 id);
                    }
                }
            }
        }
    }

    void recursionLeadsToAPositionWhereTheMemoMatters() {
        WindowDriver app;
        app.click("show-recursion");
        QVERIFY(app.narration().contains("The memo saves none of them here."));
        app.click("first");
        app.click("next");
        QVERIFY(app.narration().startsWith(
            "win(30) tries a move: Ada cuts 25, leaving 5. So it calls win(5)."));
        QCOMPARE(app.find<TreeView>().tree()->countShown(), 2U);
        app.click("aside-link");
        QVERIFY(app.narration().contains("18 with the memo, 26 without"));
        QVERIFY(!app.shows("aside-link"));
        app.chooseMethod("recursion-no-memo");
        QCOMPARE(app.find<TreeView>().tree()->countShown(), 26U);
    }

    void asksBeforeItShows() {
        WindowDriver app;
        app.click("ask-first");
        QCOMPARE(app.text("headline"), "Who wins?");
        app.type("jump", "5\n");
        QVERIFY(app.text("prompt").startsWith("What can one move from 5 leave"));
        auto& table = app.find<steps::TableView>();
        for (const Count column : {4U, 1U}) {
            app.clickAt(table, table.pointOf({column, 0}));
        }
        app.press(Qt::Key_Return);
        QVERIFY(app.text("earlier").contains("Right."));
        app.press(Qt::Key_W);
        QVERIFY(app.narration().contains("Not quite.\nEvery cut fails, so 5 is a loss."));
        app.press(Qt::Key_PageDown);
        QVERIFY(app.text("prompt").startsWith("What can one move from 6 leave"));
        app.press(Qt::Key_PageUp);
        QVERIFY(app.narration().startsWith("Every cut fails"));
    }

    void aSmallProofOpensUnfoldedAndFitted() {
        WindowDriver app;
        app.click("show-proof");
        auto& view = app.find<TreeView>();
        QCOMPARE(view.tree()->count(), 6U);
        QVERIFY(!app.find("unfold").isEnabled() && view.zoom() > 1);
        QVERIFY(view.rect().contains(view.pointOf(0)) && view.rect().contains(view.pointOf(5)));
        app.click("fold");
        QCOMPARE(view.tree()->count(), 4U);
        app.clickAt(view, view.pointOf(2));
        QCOMPARE(view.tree()->count(), 5U);
        app.type("position", "99999");
        QVERIFY(app.find("unfold").isEnabled());
    }

    void costChartsWorkAndCodeIsCopied() {
        WindowDriver app;
        app.click("show-cost");
        QVERIFY(app.text("cost-note").contains("even the search with no memo beats a table"));
        QCOMPARE(app.text("title"), "The work of each method as n grows");
        app.press(Qt::Key_6, Qt::AltModifier);
        app.click("page-code");
        app.select("code-language", "py");
        app.click("copy");
        QVERIFY(QGuiApplication::clipboard()->text().contains("def winner_square_game"));
    }

    void namesItsLimit() {
        WindowDriver app;
        app.click("problem-growing");
        app.type("position", "1e18");
        QCOMPARE(app.text("headline"), "Jane wins");
        QVERIFY(app.narration().startsWith("The pile lies in no band"));
        app.chooseMethod("dp");
        QVERIFY(app.text("refusal").contains("limit of 5,000"));
    }
};

const Suite<ExplainingTest> suite;

} // namespace explaining_test

#include "explaining_test.moc"
