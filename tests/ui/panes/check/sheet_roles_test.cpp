#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/panes/check/role_header.h"
#include "ui/panes/check/sheet_view.h"

#include <QClipboard>
#include <QScrollArea>
#include <QScrollBar>
#include <QTemporaryDir>

namespace sheet_roles_test {

using namespace lastmove;
using namespace lastmove::check;

namespace {

// The first column may number the rows, or be another spool.
constexpr const char* doubtful = "Zorble,n,Result\n1,7,W\n2,13,W\n3,20,L\n";

class Learner : public WindowDriver {
public:
    explicit Learner(const QString& folder = {}) : WindowDriver({.theme = Theme::Light}, folder) {
        showPage(Page::Answers);
    }

    void paste(const QString& text) {
        QApplication::clipboard()->setText(text);
        click("paste");
    }

    SheetModel& sheet() { return find<SheetView>().sheetModel(); }
    QString roleOf(int column) { return sheet().roleLinesOf(column).join(", "); }

    void giveRole(int column, const QString& role) {
        auto& header = find<RoleHeader>();
        clickAt(*header.viewport(), {header.sectionViewportPosition(column) + 12, 30});
        choose(role);
    }

    void answer(const QString& choice) {
        for (QWidget* each : find("findings").findChildren<QWidget*>()) {
            if (each->isVisible() && each->accessibleName().startsWith(choice)) {
                clickAt(*each, {8, 8});
                return;
            }
        }
        throw std::runtime_error(findings().toStdString());
    }
};

} // namespace

class SheetRolesTest : public QObject {
    Q_OBJECT

private slots:
    void oneGamesMarksAreNeverExplainedByAnother() {
        WindowDriver app;
        app.window().store().openProblem("nim");
        app.showPage(Page::OneAnswer);
        app.type("one-position", "1000000000000");
        app.click("one-loss");
        app.click("mark-one");
        QVERIFY(app.findings().contains("mistake"));
        // That heap lies far outside this game's tables.
        app.window().store().openProblem("growing:2*turn");
        app.settle();
        QVERIFY(app.findings().contains("Give your answer"));
    }

    void aQuestionComesBeforeAnyMarkAndIsOneStepToUndo() {
        Learner app;
        app.paste(doubtful);
        QVERIFY(app.findings().contains("“Zorble”"));
        QVERIFY(app.findings().contains("Line 2 says that 7 metres is a win for Ada."));
        QVERIFY(app.findings().contains("Nothing has been marked yet."));
        QVERIFY(app.sheet().isInQuestion({2, 0}) && !app.sheet().isInQuestion({2, 1}));
        QCOMPARE(app.sheet().markAt({1, 2}), CellMark::None);
        QCOMPARE(app.roleOf(0), "What is this?");

        app.answer("No, leave it out");
        QVERIFY(app.findings().contains("2 of 3 right."));
        QVERIFY(app.findings().indexOf("not marked") < app.findings().indexOf("2 of 3"));
        QCOMPARE(app.sheet().markAt({1, 2}), CellMark::Slip);
        QCOMPARE(app.roleOf(0), "Not marked");
        QCOMPARE(app.roleOf(1), "Metres");
        QCOMPARE(app.roleOf(2), "Win or loss");

        app.click("undo");
        QVERIFY(app.findings().contains("Nothing has been marked yet."));
        app.click("redo");
        QVERIFY(app.findings().contains("2 of 3 right."));
    }

    void anAnswerIsKeptWithTheSheet() {
        const QTemporaryDir folder;
        {
            Learner app(folder.path());
            app.paste(doubtful);
            app.answer("No, leave it out");
        }
        Learner again(folder.path());
        again.click("mark");
        QVERIFY(again.findings().contains("2 of 3 right."));
    }

    void aRoleIsChangedAndGoesBackToAsRead() {
        Learner app;
        app.paste("n,result\n2,0\n3,1\n4,1\n");
        QVERIFY(app.findings().contains("3 of 3 right."));
        app.giveRole(1, "Is it a loss?");
        QVERIFY(app.findings().contains("0 of 3 right."));
        QCOMPARE(app.roleOf(1), "Is it a loss?");
        app.giveRole(1, "Grundy value");
        QVERIFY(app.findings().contains("2 of 3 right."));
        app.giveRole(1, "As read");
        QVERIFY(app.findings().contains("3 of 3 right."));

        app.giveRole(1, "Not marked");
        app.click("read-as");
        app.choose("Forget my choices");
        QVERIFY(app.findings().contains("3 of 3 right."));
    }

    void rolesAndQuestionsWorkFromTheKeyboard() {
        Learner app;
        app.paste(doubtful);
        app.press(Qt::Key_Tab);
        QVERIFY(app.find<RoleHeader>().hasFocus());
        for (int presses = 0; presses < 6 && !app.find("choice-1").hasFocus(); ++presses) {
            app.press(Qt::Key_Tab);
        }
        app.press(Qt::Key_Return);
        QVERIFY(app.findings().contains("of 3 right."));

        QVERIFY(app.find<SheetView>().hasFocus());
        app.press(Qt::Key_Tab);
        app.press(Qt::Key_Right);
        app.press(Qt::Key_Right);
        app.press(Qt::Key_Space);
        app.press(Qt::Key_Down);
        app.press(Qt::Key_Down);
        app.press(Qt::Key_Down);
        app.press(Qt::Key_Return);
        QCOMPARE(app.roleOf(2), "Is it a loss?");
    }

    void typingBringsNoQuestionUntilMarkIsAsked() {
        Learner app;
        QVERIFY(!app.shows("roles"));
        app.sheet().setData(app.sheet().indexOf({1, 1}), "zorble", Qt::EditRole);
        app.settle();
        QVERIFY(!app.findings().contains("zorble") && !app.sheet().isInQuestion({1, 1}));
        app.click("mark");
        QVERIFY2(app.findings().contains("“zorble”"), qPrintable(app.findings()));
        QVERIFY(app.sheet().isInQuestion({1, 1}));
    }

    void outcomesValuesAndMovesAreAllMarked() {
        Learner app;
        app.paste("n,result,Grundy value,winning move\n4,W,2,4\n6,W,0,4\n47,W,1,1\n");
        QCOMPARE(app.sheet().markAt({1, 1}), CellMark::Right);
        QCOMPARE(app.sheet().markAt({1, 2}), CellMark::Right);
        QCOMPARE(app.sheet().markAt({1, 3}), CellMark::Right);
        QCOMPARE(app.sheet().markAt({2, 2}), CellMark::Slip);
        QCOMPARE(app.sheet().markAt({3, 3}), CellMark::Slip);
        QVERIFY(app.sheet().indexOf({3, 3}).data(Qt::ToolTipRole).toString().contains("Boaz"));

        // A move can have two digits, so its first must not end the cell.
        app.find<SheetView>().goToCell({3, 3});
        for (const Qt::Key key : {Qt::Key_2, Qt::Key_5, Qt::Key_Return}) {
            app.press(key);
        }
        QCOMPARE(app.sheet().sheet().at({3, 3}), "25");
    }

    void aChangeOfLanguageRewordsTheExamples() {
        Learner app;
        app.paste(doubtful);
        const QString english = app.find("choice-1").accessibleDescription();
        app.window().setLanguage("es");
        app.settle();
        QVERIFY(english.contains("7 metres"));
        QVERIFY(app.find("choice-1").accessibleDescription().contains("7 metros"));
    }

    void anotherSheetOfAWorkbookCanBeChosen() {
        Learner app;
        QVERIFY(!app.shows("source"));
        app.chosenFile = LASTMOVE_ROOT "/tests/fixtures/classes/two-weeks.xlsx";
        app.click("open");
        QVERIFY(app.findings().contains("2 of 2 right."));
        app.click("source");
        app.choose("Q&&A");
        QVERIFY(app.findings().contains("0 of 3 right.") && app.findings().contains("“Q&A”"));
        app.click("undo");
        QCOMPARE(app.sheet().sheet().origin.sheetName, "Week 1");
    }

    void aPastedClassOffersItsOwnPage() {
        Learner app;
        app.paste("Name\t7\t8\nAnn\tL\tW\nBob\tW\tW\n");
        app.click("open-as-class");
        QVERIFY(app.text("class-summary").endsWith("got 3 of their 4 answers right."));
    }

    void aQuestionFitsASmallScreenInEveryLanguage() {
        Learner app;
        app.paste(doubtful);
        for (const int zoom : {100, 150}) {
            for (const QString& code : Language::available()) {
                app.window().setZoom(zoom);
                app.window().setLanguage(code);
                app.settle();
                const QWidget& findings = app.find("findings");
                QVERIFY(zoom > 100 || app.window().rect().contains(findings.mapTo(
                                          &app.window(), findings.rect().bottomRight())));
                QCOMPARE(app.window().size(), QSize(1024, 768));
                for (const auto* area : app.window().findChildren<QScrollArea*>()) {
                    QVERIFY(!area->horizontalScrollBar()->isVisible());
                }
            }
        }
    }

    void editsToAVeryLargeSheetAreOneStepToUndo() {
        Learner app;
        QString text;
        for (int metres = 0; metres < 30'000; ++metres) {
            text += QString::number(metres) + "\tW\n";
        }
        app.paste(text);
        app.find<SheetView>().goToCell({0, 1});
        app.press(Qt::Key_L);
        app.press(Qt::Key_L);
        QCOMPARE(app.sheet().sheet().at({1, 1}), "L");
        app.click("undo");
        QVERIFY(app.sheet().sheet().at({0, 1}) == "W" && app.sheet().sheet().at({1, 1}) == "W");
    }

    void oneAnswerHasEachPartMarked() {
        Learner app;
        app.click("page-one");
        QCOMPARE(app.find<QLineEdit>("one-position").text(), "13");
        app.type("one-position", "47\n");
        QVERIFY(app.shows("one-outcome-error"));
        app.click("one-win");
        app.type("one-move", "by cutting 16");
        QVERIFY(!app.findings().contains("47") && !app.findings().contains("Right"));
        app.click("mark-one");
        QVERIFY2(app.findings().contains("Right: it is a win for Ada"), qPrintable(app.findings()));
        QVERIFY(app.findings().contains("47 → 31 throws away the win"));
        QVERIFY(app.findings().contains("Your answer has a mistake."));

        app.click("explain");
        QCOMPARE(app.scene().position, Position{{47}});
        app.press(Qt::Key_5, Qt::AltModifier);
        QCOMPARE(app.find<QLineEdit>("one-move").text(), "by cutting 16");

        app.type("one-move", "25");
        QVERIFY(!app.findings().contains("Right"));
        app.press(Qt::Key_Return);
        QVERIFY(app.findings().contains("Your answer is right."));
        app.type("one-grundy", "0\n");
        QVERIFY(app.findings().contains("The Grundy value is wrong"));
    }

    void oneAnswerMarksNothingWhileAPartIsUnread() {
        Learner app;
        app.click("page-one");
        app.click("one-win");
        app.type("one-move", "the big one\n");
        QVERIFY(app.findings().contains("not until you ask"));
        QCOMPARE(app.find("one-move-error").foregroundRole(), QPalette::BrightText);
        app.type("one-move", "");
        app.type("one-grundy", "x\n");
        QVERIFY(app.shows("one-grundy-error"));
        app.type("one-position", "-3\n");
        QVERIFY(app.shows("one-position-error"));
    }

    void oneAnswerFollowsTheGame() {
        Learner app;
        app.click("page-one");
        app.click("problem-growing");
        QVERIFY(!app.shows("one-grundy"));
        app.type("one-position", "2");
        app.type("one-position-turn", "2");
        app.click("one-win");
        app.type("one-move", "2\n");
        QVERIFY2(app.findings().contains("Your answer is right."), qPrintable(app.findings()));

        app.window().store().openProblem("nim");
        app.settle();
        app.type("one-position", "3, 4, 5");
        app.click("one-win");
        app.type("one-move", "to [1, 4, 5]\n");
        QVERIFY2(app.findings().contains("Your answer is right."), qPrintable(app.findings()));
    }

    void theReleasedPagesKeepTheirIds() {
        Learner app;
        for (const auto& [id, part] : {std::pair{"answers", "mark"},
                                       {"guess", "rule"},
                                       {"program", "test-source"},
                                       {"class", "open-class"},
                                       {"", "mark"}}) {
            app.window().store().edit(
                [page = id](Scene& scene) { scene.page = pageNamed({"check", page}); });
            QVERIFY2(app.shows(part), id);
        }
    }
};

const Suite<SheetRolesTest> suite;

} // namespace sheet_roles_test

#include "sheet_roles_test.moc"
