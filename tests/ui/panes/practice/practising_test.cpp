#include "solvers/core/random.h"
#include "solvers/practice/round.h"
#include "tests/support/practice_driver.h"
#include "tests/support/suite.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/practice/exercise_text.h"
#include "ui/model/practice/practice_book.h"
#include "ui/model/text/files.h"
#include "ui/panes/practice/cell_view.h"
#include "ui/panes/practice/exercise_view.h"
#include "ui/panes/practice/questions_page.h"
#include "ui/panes/practice/scratch_table.h"

#include <QScrollArea>
#include <QScrollBar>
#include <QTemporaryDir>

#include <algorithm>

namespace practising_test {

using namespace lastmove;

class PractisingTest : public QObject {
    Q_OBJECT

    Catalogue catalogue_;

    static void typeKeys(const QString& keys) {
        QTest::keyClicks(QApplication::focusWidget(), keys);
    }

    static const Exercise& onShow(WindowDriver& app) { return app.find<ExerciseView>().exercise(); }

    static void answerByKey(WindowDriver& app) {
        const Game& game = app.window().store().problem().game;
        const Exercise exercise = onShow(app);
        if (exercise.kind == ExerciseKind::WhoWins) {
            typeKeys(letterOf(game.solver->outcome(exercise.position, {})).toLower());
            app.settle();
            return;
        }
        if (exercise.kind == ExerciseKind::WinningMove) {
            const QString move =
                choiceText(exercise.position, winningMovesOf(game, exercise).back());
            for (std::size_t presses = 0; presses < exercise.moves.size() &&
                                          QApplication::focusWidget()->property("text") != move;
                 ++presses) {
                app.press(Qt::Key_Right);
            }
        }
        for (const ExerciseCell& cell : exercise.cells) {
            if (cell.role == ExerciseCell::Role::Blank) {
                typeKeys(cellText(exercise.values, cell.truth));
            } else if (cell.shown != cell.truth) {
                break;
            } else if (cell.role == ExerciseCell::Role::Suspect) {
                app.press(Qt::Key_Right);
            }
        }
        app.press(Qt::Key_Return);
    }

    static void skipTo(WindowDriver& app, ExerciseKind kind) {
        while (onShow(app).kind != kind) {
            app.click("exercise-pass");
            app.click("exercise-next");
        }
    }

    static QString scores(WindowDriver& app) {
        app.click("practice-record");
        QString text = app.text("practice-scores");
        app.click("practice-record");
        return text;
    }

    static QString choice(WindowDriver& app, Count index) {
        return app.find<QAbstractButton>(QString("exercise-choice-%1").arg(index)).text();
    }

    static bool scrolls(WindowDriver& app) {
        return std::ranges::any_of(app.window().workspace().findChildren<QScrollBar*>(),
                                   &QWidget::isVisible);
    }

private slots:
    void everyLevelIsPassedByKeyAlone() {
        WindowDriver app;
        for (const char* id : {"squares", "growing", "logs", "nim"}) {
            app.window().store().openProblem(id);
            app.showPage(Page::Practice);
            for (const char* advice : {"Medium.", "Hard.", "write the program."}) {
                for (int question = 1; question <= 10; ++question) {
                    QVERIFY(app.text("exercise-heading")
                                .startsWith(QString("Question %1 of 10").arg(question)));
                    answerByKey(app);
                    QVERIFY2(app.text("exercise-feedback").startsWith("✓ Right."), id);
                    app.press(Qt::Key_Return);
                }
                QCOMPARE(app.text("summary-score"), "Right at the first try: 10 of 10");
                QVERIFY(app.text("summary-advice").endsWith(advice));
                app.press(Qt::Key_Return);
            }
        }
    }

    void aMissIsMarkedAndAnotherTryIsNotScored() {
        WindowDriver app;
        app.showPage(Page::Practice);
        const Exercise missed = onShow(app);
        const Count truth =
            trueValue(catalogue_.find("squares")->game, missed.values, missed.position, {});
        typeKeys(truth != 0 ? "l" : "w");
        QVERIFY(choice(app, truth).endsWith("✓") && choice(app, 1 - truth).endsWith("✗"));
        QVERIFY(app.text("exercise-feedback").startsWith("✗ Not quite."));
        QVERIFY(
            app.text("exercise-feedback").endsWith(app.find("exercise-picture").accessibleName()));

        app.press(Qt::Key_Return);
        QVERIFY(app.text("exercise-heading").startsWith("Another try at question 1"));
        QVERIFY(onShow(app).position != missed.position);
        answerByKey(app);
        QVERIFY(app.text("exercise-feedback").startsWith("✓ Right."));
        app.press(Qt::Key_Return);
        QVERIFY(app.text("exercise-heading").startsWith("Question 2 of 10"));
        QVERIFY(scores(app).contains("Right: 0 of 1"));
    }

    void theExplainerOpensAtTheCellAndLeavesTheQuestionAsItWas() {
        WindowDriver app;
        app.showPage(Page::Practice);
        skipTo(app, ExerciseKind::WrongCell);
        const Position wrong = onShow(app).position;
        typeKeys("?");
        app.press(Qt::Key_Left);
        const QString said = app.text("exercise-feedback");
        app.press(Qt::Key_Return);
        QCOMPARE(app.scene().page, Page::Steps);
        QVERIFY(app.scene().position == wrong);
        QCOMPARE(app.scene().method, "dp");
        app.press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(app.text("exercise-feedback"), said);
        QVERIFY(app.find<ExerciseView>().isAncestorOf(QApplication::focusWidget()));
    }

    void tablesAreAnsweredByMouse() {
        WindowDriver app;
        app.showPage(Page::Practice);
        skipTo(app, ExerciseKind::FillTable);
        app.click("exercise-check");
        QCOMPARE(app.text("exercise-hint"), "Fill in every empty cell first.");
        const std::vector<ExerciseCell> filled = onShow(app).cells;
        for (const ExerciseCell& cell : filled) {
            if (cell.role == ExerciseCell::Role::Blank) {
                const Count value = cell == filled.back() ? 1 - cell.truth : cell.truth;
                app.click(QString("exercise-choice-%1").arg(value));
            }
        }
        app.click("exercise-check");
        auto& cells = app.find<CellView>();
        QVERIFY(cells.markAt(filled.size() - 1) == false &&
                cells.markAt(filled.size() - 2) == true);
        app.click("exercise-next");

        skipTo(app, ExerciseKind::WrongCell);
        app.clickAt(cells, cells.pointOf(0));
        app.click("exercise-check");
        QVERIFY(cells.markAt(0) == false && cells.markAt(onShow(app).position.heaps[0]) == true);
    }

    void theScratchTableIsFilledByKeyOrClickAndAnswersNothing() {
        const QTemporaryDir folder;
        const ScratchNotes notes{{{false, {0}}, 0}, {{false, {1}}, 1}, {{false, {3}}, 0}};
        {
            WindowDriver app(WindowDriver::usual(), folder.path());
            app.showPage(Page::Practice);
            auto& scratch = app.find<ScratchTable>();
            QVERIFY(scratch.notes().empty());
            typeKeys("s");
            typeKeys("lww");
            app.press(Qt::Key_Backspace);
            app.clickAt(scratch, scratch.boxOf(3).center().toPoint());
            app.clickAt(scratch, scratch.boxOf(3).center().toPoint());
            QVERIFY(scratch.notes() == notes);
            QVERIFY(!app.shows("exercise-feedback"));
            app.press(Qt::Key_Escape);
            answerByKey(app);
            app.press(Qt::Key_Return);
            QVERIFY(scratch.notes() == notes);
        }
        WindowDriver app(WindowDriver::usual(), folder.path());
        app.showPage(Page::Practice);
        QVERIFY(app.find<ScratchTable>().notes() == notes);
        finishPracticeRound(app);
        app.click("summary-another-round");
        QVERIFY(app.find<ScratchTable>().notes().empty());
    }

    void aRoundAndItsSummaryComeBackAfterARestart() {
        const QTemporaryDir folder;
        QString prompt;
        QString said;
        {
            WindowDriver app({}, folder.path());
            app.showPage(Page::Practice);
            app.select("practice-level", "hard");
            app.click("exercise-pass");
            said = app.text("exercise-feedback");
            app.click("exercise-next");
            prompt = app.text("exercise-prompt");
        }
        QString score;
        {
            WindowDriver app({}, folder.path());
            app.showPage(Page::Practice);
            QCOMPARE(app.text("exercise-prompt"), prompt);
            finishPracticeRound(app);
            score = app.text("summary-score");
        }
        WindowDriver app({}, folder.path());
        app.showPage(Page::Practice);
        QCOMPARE(app.text("summary-score"), score);
        app.click("summary-miss-1");
        QCOMPARE(app.text("exercise-feedback"), said);
        app.click("exercise-next");
        QCOMPARE(app.text("summary-score"), score);
    }

    void theSummaryLeadsToAChapterOrElseToAPage() {
        WindowDriver app;
        const auto missEveryMove = [&] {
            app.showPage(Page::Practice);
            while (!app.shows("practice-summary")) {
                if (onShow(app).kind == ExerciseKind::WinningMove) {
                    app.click("exercise-pass");
                } else {
                    answerByKey(app);
                }
                app.click("exercise-next");
            }
        };
        missEveryMove();
        QCOMPARE(app.window().workspace().courses().summary("squares"), "1 of 6");
        QCOMPARE(app.find<QAbstractButton>("summary-revisit").text(), "Revisit: Play it");
        app.click("summary-revisit");
        QCOMPARE(app.text("screen-title"), "Your first game");
        app.click("chapter-practise");
        app.click("next-chapter");
        QCOMPARE(app.text("screen-title"), "The table as code");

        app.window().store().openProblem("subtract:1,3,4");
        missEveryMove();
        QVERIFY(!app.shows("next-chapter"));
        app.click("summary-revisit");
        QCOMPARE(app.scene().page, Page::Play);
    }

    void aPrintedWorksheetIsReplayed() {
        WindowDriver app;
        app.showPage(Page::Practice);
        app.select("practice-level", "medium");
        app.click("practice-record");
        app.select("practice-series", 1);
        app.type("practice-seed", "x\n");
        QVERIFY(app.text("practice-fault").endsWith("Seed 1 is still in use."));
        app.type("practice-seed", "42");
        app.type("practice-round", "0\n");
        QVERIFY(app.text("practice-fault").startsWith("“Version” takes"));
        app.type("practice-round", "3\n");
        QVERIFY(app.text("exercise-heading").startsWith("Version 3 · Medium · seed 42"));
        const Game& game = catalogue_.find("squares")->game;
        for (const Exercise& printed : exerciseRound(game, {ExerciseLevel::Medium, 42}, 2, {})) {
            QVERIFY(onShow(app) == printed);
            answerByKey(app);
            app.press(Qt::Key_Return);
        }
        QCOMPARE(app.text("summary-score"), "Right at the first try: 8 of 8");
    }

    void earlierProgressIsShownAndCanBeReset() {
        const QTemporaryDir folder;
        const QByteArray earlier = readFile(LASTMOVE_ROOT "/tests/fixtures/practice-1.json")
                                       .replace("subtract:k*k/2,3", "squares");
        QVERIFY(!saveFile(folder.filePath("practice.json"),
                          [&](QIODevice& file) { file.write(earlier); }));
        WindowDriver app({}, folder.path());
        app.showPage(Page::Practice);
        QVERIFY(app.text("exercise-heading").startsWith("Question 1 of 10"));
        app.click("practice-record");
        const QString kept = app.text("practice-scores");
        QVERIFY(kept.startsWith("Series 1 · Medium · Right: 6 of 9"));
        app.click("practice-reset");
        QCOMPARE(app.text("practice-scores"), "No answers yet");
        app.click("practice-reset");
        QCOMPARE(app.text("practice-scores"), kept);
    }

    void aRoundIsFinishedInEveryLanguage() {
        WindowDriver app;
        for (const auto& [language, id] :
             {std::pair{"es", "kayles"}, {"zh_CN", "misere:nim"}, {"zh_CN", "growing"}}) {
            app.window().setLanguage(language);
            app.window().store().openProblem(id);
            app.showPage(Page::Practice);
            finishPracticeRound(app);
            QVERIFY(app.text("summary-score").endsWith("10"));
        }
    }

    void randomWorkLeavesASoundFile() {
        const QTemporaryDir folder;
        WindowDriver app({}, folder.path());
        Random random(1);
        const QStringList games{"squares", "growing", "logs", "kayles", "misere:nim"};
        const QStringList levels = exerciseLevelIds();
        constexpr std::array keys{Qt::Key_Return, Qt::Key_Return, Qt::Key_Right, Qt::Key_W,
                                  Qt::Key_L,      Qt::Key_1,      Qt::Key_S,     Qt::Key_Escape};
        for (int action = 0; action < 600; ++action) {
            app.window().store().showPage(Page::Practice);
            if (action % 120 == 0) {
                app.window().store().openProblem(games[action / 120]);
                app.settle();
                app.select("practice-level", levels[action / 120 % 3]);
            }
            QList<QAbstractButton*> buttons =
                app.find<QuestionsPage>().findChildren<QAbstractButton*>();
            buttons.removeIf([](const QAbstractButton* each) {
                return !each->isVisible() || each->objectName() == u"export";
            });
            if (random.below(2) == 0) {
                const auto index = random.below(static_cast<Count>(buttons.size()));
                app.clickAt(*buttons[static_cast<qsizetype>(index)], {8, 8});
            } else {
                app.press(keys.at(random.below(keys.size())));
            }
        }
        const PracticeBook book(folder.path());
        QCOMPARE(book.trouble(), "");
        Count answers = 0;
        for (const QString& game : games) {
            const LevelRecord level = book.record(game).current();
            QVERIFY(level.total().asked >= level.tries.size());
            answers += level.total().asked;
        }
        QVERIFY(answers > 0);
    }

    void everyQuestionFitsASmallScreen() {
        WindowDriver app;
        app.window().setLanguage("es");
        for (const char* id : {"squares", "growing", "logs"}) {
            app.window().store().openProblem(id);
            app.showPage(Page::Practice);
            for (const char* level : {"easy", "hard"}) {
                app.select("practice-level", level);
                while (!app.shows("practice-summary")) {
                    QVERIFY2(!scrolls(app), qPrintable(app.text("exercise-prompt")));
                    app.click("exercise-pass");
                    QVERIFY2(!scrolls(app), qPrintable(app.text("exercise-feedback")));
                    app.click("exercise-next");
                }
                QVERIFY(!scrolls(app));
            }
        }
    }

    void largeTypeNeverScrollsSideways() {
        WindowDriver app;
        app.window().setLanguage("es");
        for (const int zoom : {150, 200, 100}) {
            app.window().setZoom(zoom);
            for (const Page page : {Page::Worksheets, Page::Practice}) {
                app.showPage(page);
                for (const char* button :
                     {"exercise-pass", "practice-record", "practice-record", "exercise-next"}) {
                    if (page == Page::Practice) {
                        app.click(button);
                    }
                    for (const auto* area : app.window().findChildren<QScrollArea*>()) {
                        QVERIFY2(!area->horizontalScrollBar()->isVisible(), button);
                    }
                }
            }
        }
    }
};

const Suite<PractisingTest> suite;

} // namespace practising_test

#include "practising_test.moc"
