#include "solvers/practice/round.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/practice/exercise_text.h"
#include "ui/model/text/files.h"
#include "ui/panes/practice/cell_view.h"

#include <QAccessible>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>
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

    static void answerByKey(WindowDriver& app, const Game& game, const Exercise& exercise) {
        if (exercise.kind == ExerciseKind::WhoWins) {
            typeKeys(letterOf(game.solver->outcome(exercise.position, {})).toLower());
            return;
        }
        if (exercise.kind == ExerciseKind::WinningMove) {
            const auto move =
                std::ranges::find(exercise.moves, winningMovesOf(game, exercise).back());
            for (auto at = exercise.moves.begin(); at <= move; ++at) {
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

    static bool scrolls(WindowDriver& app) {
        return std::ranges::any_of(app.window().workspace().findChildren<QScrollBar*>(),
                                   &QWidget::isVisible);
    }

private slots:
    void everyKindIsAnsweredByKeyAlone() {
        WindowDriver app;
        for (const char* id : {"squares", "growing", "logs"}) {
            const Game& game = catalogue_.find(id)->game;
            app.window().store().openProblem(id);
            app.showPage(Page::Practice);
            for (Count round = 0; round < 2; ++round) {
                for (const Exercise& exercise : exerciseRound(game, {}, round, {})) {
                    answerByKey(app, game, exercise);
                    app.settle();
                    QCOMPARE(app.text("exercise-mark"), "✓ Right.");
                    app.press(Qt::Key_Return);
                }
            }
            QCOMPARE(app.text("practice-total"), "Right: 16 of 16");
        }
    }

    void tablesAreAnsweredByMouse() {
        WindowDriver app;
        app.showPage(Page::Practice);
        const auto round = exerciseRound(catalogue_.find("squares")->game, {}, 0, {});
        for (int skipped = 0; skipped < 3; ++skipped) {
            app.click("exercise-pass");
            app.click("exercise-next");
        }
        auto& cells = app.find<CellView>();
        app.clickAt(cells, cells.pointOf(1));
        app.click("exercise-check");
        QVERIFY(app.text("exercise-feedback").startsWith("The cell for 1 metre is right."));
        app.click("exercise-next");
        app.click("exercise-check");
        QCOMPARE(app.text("exercise-hint"), "Fill in every empty cell first.");
        for (const ExerciseCell& cell : round[4].cells) {
            if (cell.role == ExerciseCell::Role::Blank) {
                app.click(QString("exercise-choice-%1").arg(cell.truth));
            }
        }
        app.click("exercise-check");
        QCOMPARE(app.text("practice-total"), "Right: 1 of 5");
    }

    void progressComesBackAndCanBeReset() {
        const QTemporaryDir folder;
        {
            WindowDriver app({}, folder.path());
            app.showPage(Page::Practice);
            app.select("practice-level", "hard");
            app.type("practice-seed", "42\n");
            app.click("exercise-pass");
            app.type("practice-seed", "x");
            QVERIFY(app.text("practice-trouble").endsWith("Seed 42 is still in use."));
        }
        WindowDriver app({}, folder.path());
        app.showPage(Page::Practice);
        const Problem& squares = *catalogue_.find("squares");
        QCOMPARE(
            app.text("exercise-prompt"),
            promptOf(squares, exerciseRound(squares.game, {ExerciseLevel::Hard, 42}, 0, {})[1]));
        app.click("practice-reset");
        QCOMPARE(app.text("practice-total"), "No answers yet");
        QVERIFY(app.text("exercise-heading").startsWith("Question 1 "));
        app.click("practice-reset");
        QCOMPARE(app.text("practice-total"), "Right: 0 of 1");
    }

    void hardQuestionsFitASmallScreen() {
        WindowDriver app;
        for (const char* language : {"en", "es"}) {
            app.window().setLanguage(language);
            app.settle();
            const auto& tabs = app.find<QTabBar>({}, &app.window().workspace());
            QVERIFY(tabs.sizeHint().width() <= tabs.width());
            for (const char* id : {"squares", "growing", "logs"}) {
                app.window().store().openProblem(id);
                app.showPage(Page::Practice);
                app.select("practice-level", "hard");
                for (Count asked = 0; asked < exercisesPerRound; ++asked) {
                    QVERIFY(!scrolls(app));
                    app.click("exercise-pass");
                    QVERIFY2(!scrolls(app), qPrintable(app.text("exercise-feedback")));
                    app.click("exercise-next");
                }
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
                for (const char* button : {"exercise-pass", "exercise-next"}) {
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

    void worksheetsAndTheirKeyAreSaved() {
        const QTemporaryDir folder;
        WindowDriver app;
        app.showPage(Page::Practice);
        const QString first = app.text("exercise-prompt");
        app.showPage(Page::Worksheets);
        QWidget& preview = app.find("worksheet-preview");
        QVERIFY(QAccessible::queryAccessibleInterface(&preview)
                    ->text(QAccessible::Value)
                    .startsWith(first));
        const QImage page = preview.grab().toImage();
        QVERIFY(page.height() > page.width());
        int inked = 0;
        for (int y = 10; y + 10 < page.height(); ++y) {
            inked += page.pixelColor(page.width() / 5, y).lightness() < 128 ? 1 : 0;
        }
        QVERIFY(inked > 20);
        app.type("worksheet-versions", "0");
        app.click("save-worksheets");
        QVERIFY(app.text("worksheet-status").contains("from 1 to 500"));
        app.type("worksheet-versions", "2");
        for (const char* button : {"save-worksheets", "save-key"}) {
            app.chosenFile = folder.filePath(button + QString(".pdf"));
            app.click(button);
            QVERIFY(readFile(app.chosenFile).startsWith("%PDF"));
        }
        app.chosenFile = folder.filePath("missing/sheet.pdf");
        app.click("save-key");
        QVERIFY(app.text("worksheet-status").contains("could not be written"));
    }
};

const Suite<PractisingTest> suite;

} // namespace practising_test

#include "practising_test.moc"
