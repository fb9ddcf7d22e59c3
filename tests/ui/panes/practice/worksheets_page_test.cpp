#include "tests/support/filled_answer_sheets.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/model/text/files.h"

#include <QAccessible>
#include <QCheckBox>
#include <QTemporaryDir>

namespace worksheets_page_test {

using namespace lastmove;

namespace {

class Teacher : public WindowDriver {
public:
    Teacher() { showPage(Page::Worksheets); }

    QStringList prompts() {
        return QAccessible::queryAccessibleInterface(&find("worksheet-preview"))
            ->text(QAccessible::Value)
            .split(u'\n');
    }
};

} // namespace

class WorksheetsPageTest : public QObject {
    Q_OBJECT

    Catalogue catalogue_;

private slots:
    void thePreviewFollowsEachChoice() {
        Teacher app;
        const Problem& squares = *catalogue_.find("squares");
        const Worksheet usual =
            prepareWorksheet(squares, seriesTwoOrder(ExerciseLevel::Easy, 1, 1), {});
        QCOMPARE(app.prompts().back(), promptOf(squares, usual.versions.front().back()));
        const QImage page = app.find("worksheet-preview").grab().toImage();
        QVERIFY(page.height() > page.width());
        app.type("worksheet-heading", "Quiz 4");
        QVERIFY(app.find("worksheet-preview").grab().toImage() != page);

        app.select("worksheet-level", "medium");
        QVERIFY(app.find<QCheckBox>("worksheet-mex").isChecked());
        for (const char* kind : {"who-wins", "fill-table", "wrong-cell", "mex"}) {
            app.click("worksheet-" + QString(kind));
        }
        app.type("worksheet-questions", "5");
        QCOMPARE(app.prompts().size(), 5);
        QCOMPARE(app.prompts().filter("Find a winning move").size(), 5);

        app.select("worksheet-series", 1);
        QVERIFY(!app.shows("worksheet-questions"));
        QCOMPARE(
            app.prompts().front(),
            promptOf(squares, exerciseRound(squares.game, {ExerciseLevel::Medium}, 0, {}).front()));
    }

    void whatCannotBeHadIsSaid() {
        Teacher app;
        app.type("worksheet-versions", "0");
        QVERIFY(app.text("worksheet-trouble").contains("from 1 to 500"));
        QVERIFY(!app.find("save-worksheets").isEnabled());
        app.type("worksheet-versions", "90");
        QVERIFY(app.text("worksheet-shortfall").contains("some questions repeat"));
        QVERIFY(app.find("save-worksheets").isEnabled());
        app.window().store().openProblem("logs");
        app.settle();
        QVERIFY(!app.shows("worksheet-winning-move"));
        for (const char* kind : {"who-wins", "fill-table", "wrong-cell"}) {
            app.click("worksheet-" + QString(kind));
        }
        QVERIFY(app.text("worksheet-shortfall").contains("no questions"));
        QVERIFY(!app.find("save-key").isEnabled());
    }

    void aDrawnSeedIsHardToGuessAndIsTheOneThatIsPrinted() {
        const QTemporaryDir folder;
        Teacher app;
        QVERIFY(app.text("worksheet-trouble").contains("could guess"));
        app.click("new-seed");
        QVERIFY(!app.shows("worksheet-trouble"));
        const QString seed = app.find<QLineEdit>("worksheet-seed").text();
        QCOMPARE(seed.size(), 6);
        app.chosenFile = folder.filePath("answers.csv");
        app.click("save-answer-sheet");
        QVERIFY(readFile(app.chosenFile).contains("seed=" + seed.toLatin1() + ','));
    }

    void theSheetsTheKeyAndTheAnswerSheetAreSaved() {
        const QTemporaryDir folder;
        Teacher app;
        app.type("worksheet-versions", "2");
        app.type("worksheet-seed", "77");
        for (const char* button : {"save-worksheets", "save-key"}) {
            app.chosenFile = folder.filePath(button + QString(".pdf"));
            app.click(button);
            QVERIFY(readFile(app.chosenFile).count("/MediaBox") >= 2);
        }
        app.chosenFile = folder.filePath("answers.csv");
        app.click("save-answer-sheet");
        const Worksheet dealt = prepareWorksheet(*catalogue_.find("squares"),
                                                 seriesTwoOrder(ExerciseLevel::Easy, 77, 2), {});
        QVERIFY(readFile(app.chosenFile).endsWith(check::blankAnswerSheet(dealt)));
        QVERIFY(!saveFile(app.chosenFile, [&](QIODevice& file) {
            file.write(filledAnswerSheet(dealt, 1).toUtf8());
        }));
        app.click("save-answer-sheet");
        QVERIFY(app.text("worksheet-status").contains("already has students"));
        app.chosenFile = folder.filePath("missing/sheet.pdf");
        app.click("save-key");
        QVERIFY(app.text("worksheet-status").contains("could not be written"));
    }
};

const Suite<WorksheetsPageTest> suite;

} // namespace worksheets_page_test

#include "worksheets_page_test.moc"
