#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/kit/widgets/problem_button.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/scene/job_runner.h"
#include "ui/panes/check/sheet_view.h"

#include <QAccessible>
#include <QLineEdit>
#include <QSettings>
#include <QSlider>
#include <QTemporaryDir>

#include <algorithm>

namespace own_games_test {

using namespace lastmove;

/// WindowDriver::type() would wait for the jobs that these tests catch running.
void typeWithoutWaiting(WindowDriver& app, const QString& position) {
    auto& field = app.find<QLineEdit>("position");
    field.clear();
    QTest::keyClicks(&field, position);
}

class OwnGamesTest : public QObject {
    Q_OBJECT

private slots:
    void aTeacherMakesAGameAndProvesItsPeriod() {
        WindowDriver app;
        app.makeNewGame();
        app.type("amounts", "0");
        QVERIFY(app.text("preview").contains("not a legal amount"));
        app.type("amounts", "4, 1, 3\n");
        QCOMPARE(app.scene().game, "subtract:1,3,4");
        QVERIFY(app.text("rules").contains("1, 3, 4. Whoever cannot move loses."));
        app.activate();
        app.showPage(Page::Patterns);
        QCOMPARE(app.find<QSlider>({}, &app.find("chart-pattern")).value(), 7);
        app.click("show-period");
        QCOMPARE(app.text("title"), "Period 7 from heap 0, proved");
        app.type("position", "999999999999999999");
        QCOMPARE(app.text("headline"), "Second wins");
        app.type("position", "0");
        app.click("misere");
        QCOMPARE(app.text("headline"), "First wins");

        const QTemporaryDir folder;
        QSettings settings(folder.filePath("kept.ini"), QSettings::IniFormat);
        app.window().preferences().save(settings);
        QCOMPARE(Preferences::load(settings, Catalogue()).games, QStringList("subtract:1,3,4"));
        app.click("more-games");
        app.choose("Remove");
        QVERIFY(app.window().preferences().games.isEmpty());
    }

    void aSearchForAPeriodLeavesTheWindowFreeAndCanBeCancelled() {
        WindowDriver app;
        app.window().store().openProblem("octal:0.007");
        typeWithoutWaiting(app, "2e6");
        QVERIFY(app.window().store().problem().game.limits.needsSearch({{2'000'000}}));
        QTRY_VERIFY(app.shows("cancel"));
        QCOMPARE(app.text("headline"), "Who wins?");
        app.click("cancel");
        QVERIFY(app.text("reason").contains("needs a proved period"));
        app.type("position", "3");
        QCOMPARE(app.text("headline"), "First wins");
        QVERIFY(!app.shows("cancel"));
    }

    void aSearchForAPeriodShowsTheOnlyProgressBar() {
        WindowDriver app;
        app.window().store().openProblem("octal:0.007");
        typeWithoutWaiting(app, "900000");
        QTRY_VERIFY(app.shows("cancel"));
        QTest::keyClicks(&app.find("position"), "0");
        QTRY_VERIFY(app.shows("reason") && app.text("reason").contains("needs a proved period"));
        const auto buttons = app.find("reason").parentWidget()->findChildren<QWidget*>("cancel");
        QCOMPARE(std::ranges::count_if(buttons, &QWidget::isVisible), 1);
    }

    void aLargeHeapIsJudgedOnceTheSearchEnds() {
        WindowDriver app;
        app.window().store().openProblem("octal:0.127");
        app.type("position", "2e6");
        QCOMPARE(app.scene().position, Position{{2'000'000}});
        app.window().store().openProblem("octal:0.106");
        app.type("position", "2e6");
        QVERIFY(app.text("reason").contains("The limit is 1,000,000"));

        app.window().store().openProblem("octal:0.16");
        app.showPage(Page::OneAnswer);
        app.click("one-win");
        app.type("one-position", "2e6\n");
        QVERIFY(app.findings().contains("Your answer is right."));
    }

    void enterAddsAFormulaThatIsStillBeingRead() {
        WindowDriver app;
        app.makeNewGame();
        app.click("family-growing");
        app.type("limit", "turn+turn/3+turn/5\n");
        QCOMPARE(app.scene().game, "growing:turn+turn/3+turn/5");
    }

    void aClassicIsOneChoiceAwayAndHasNoContestBoilerplate() {
        WindowDriver app;
        app.click("fold-statement");
        QVERIFY(app.text("statement-details").contains("Output") && app.shows("sample-83"));
        app.click("more-games");
        app.choose("Kayles");
        QVERIFY(app.text("statement-details").startsWith("Limits"));
        QVERIFY(!app.text("statement-details").contains("Output") && !app.shows("sample-7"));
        app.showPage(Page::Listings);
        QVERIFY(app.shows("source") && !app.shows("code-language") && !app.shows("code-method"));
    }

    void storedGamesJoinTheListAndAnUnreadableOneStaysStored() {
        WindowDriver app({.games = {"growing:3*turn", "chess"}});
        QVERIFY(app.shows("problem-growing:3*turn") && !app.shows("problem-chess"));
        QVERIFY(app.window().preferences().games.contains("chess"));
    }

    void tickBoxesWriteTheOctalCode() {
        WindowDriver app;
        app.makeNewGame();
        app.click("family-octal");
        app.click("take-1-2");
        QCOMPARE(app.find<QLineEdit>("octal-code").text(), "0.37");
        QVERIFY(
            app.text("preview").contains("Take 1. Take 2, and split the rest in two if you wish."));
    }

    void theBlankSheetCanBeFilledInAndMarkedInEveryLanguage() {
        for (const QString& language : Language::available()) {
            WindowDriver app;
            app.window().setLanguage(language);
            app.window().store().openProblem("subtract:1,3,4");
            app.showPage(Page::Answers);
            QTest::keyClicks(QApplication::focusWidget(), "lwlw");
            app.press(Qt::Key_Return);
            QTest::keyClicks(QApplication::focusWidget(), "win");
            app.press(Qt::Key_Return, Qt::ControlModifier);
            const check::SheetModel& sheet = app.find<check::SheetView>().sheetModel();
            for (int column = 1; column <= 5; ++column) {
                QCOMPARE(sheet.markAt({1, column}), check::CellMark::Right);
            }
        }
    }

    void anAmpersandInAFormulaMakesNoShortcut() {
        WindowDriver app;
        ProblemButton button;
        button.setTexts("n&k", {});
        QVERIFY(button.shortcut().isEmpty());
        QCOMPARE(QAccessible::queryAccessibleInterface(&button)->text(QAccessible::Name), "n&k");
    }

    void everyTabWorksOnEveryKindOfGame() {
        WindowDriver app;
        for (const QString id :
             {"subtract:2,5", "subtract:primes", "nim", "kayles", "grundy", "growing:2*turn",
              "misere:squares", "misere:growing", "misere:logs", "misere:dawson", "misere:nim"}) {
            app.window().store().openProblem(id);
            for (const Page page : WindowDriver::everyPage()) {
                app.showPage(page);
                app.window().grab();
                QVERIFY2(std::ranges::none_of(app.window().findChildren<JobRunner*>(),
                                              [](const JobRunner* job) {
                                                  return job->state() == JobRunner::State::Failed;
                                              }),
                         qPrintable(id + u' ' + nameOf(page)));
            }
            app.showPage(Page::Cost);
            QVERIFY2(app.text("summary").contains(id == u"misere:nim" ? "Only one method"
                                                                      : "agree on the winner"),
                     qPrintable(id));
        }
    }
};

const Suite<OwnGamesTest> suite;

} // namespace own_games_test

#include "own_games_test.moc"
