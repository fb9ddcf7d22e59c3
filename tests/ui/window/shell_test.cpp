#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/model/games/catalogue.h"
#include "ui/window/shell/workspace.h"

#include <QMenu>
#include <QMenuBar>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QTabBar>
#include <QTemporaryDir>

namespace shell_test {

using namespace lastmove;

class ShellTest : public QObject {
    Q_OBJECT

    Catalogue catalogue_;
    QTemporaryDir folder_;

private slots:
    void theGuideStartsFoldedAndTermsOpenTheirDefinitions() {
        WindowDriver app;
        app.showPage(Page::Solution);
        QVERIFY(!app.window().findChild<QLabel*>("text-idea")->isVisible());
        app.click("fold-idea");
        QVERIFY(app.text("text-idea").startsWith("Start from the end."));
        app.find("text-idea").setFocus();
        app.press(Qt::Key_Tab);
        app.press(Qt::Key_Return);
        QCOMPARE(app.text({}, &app.find("definition")), "Loss (L)");
    }

    void sixTabsRememberTheirPagesAndTeachIsBesideTheBrowser() {
        WindowDriver app;
        auto& tabs = app.find<QTabBar>("tabs");
        QStringList names;
        for (int index = 0; index < tabs.count(); ++index) {
            names << tabs.tabText(index);
        }
        QCOMPARE(names.join(u' '), "Learn Play Explain Patterns Check Code");
        app.click("show-cost");
        app.press(Qt::Key_5, Qt::AltModifier);
        app.click("page-guess");
        app.clickAt(tabs, tabs.tabRect(2).center());
        QCOMPARE(app.scene().page, Page::Cost);

        auto& sides = app.find<QTabBar>("sidebar-tabs");
        app.clickAt(sides, sides.tabRect(1).center());
        app.click("page-class");
        QCOMPARE(app.text("teach-title"), "Mark a class: Square Cut Cable Duel");
        app.click("teach-game");
        app.choose("Kayles");
        QCOMPARE(app.text("teach-title"), "Mark a class: Kayles");
        QVERIFY(app.shows("open-class"));
        app.click("leave-teach");
        QCOMPARE(app.scene().page, Page::Cost);
    }

    void inACrampedWindowTheBrowserTakesThePagesPlaceUntilAChoice() {
        WindowDriver app;
        app.window().setZoom(150);
        app.press(Qt::Key_F9);
        QVERIFY(app.shows("rules") && !app.shows("position"));
        app.click("problem-logs");
        QVERIFY(!app.shows("rules"));
        QCOMPARE(app.text("headline"), "errorgorn wins");
    }

    void aCourseComesBackAfterAGameThatHasNone() {
        WindowDriver app;
        SceneStore& store = app.window().store();
        app.showPage(Page::Course);
        store.setMisere(true);
        app.settle();
        QCOMPARE(app.scene().page, Page::Solution);
        store.setMisere(false);
        app.settle();
        QCOMPARE(app.scene().page, Page::Course);
        app.showPage(Page::Solution);
        store.openProblem("growing");
        QCOMPARE(app.scene().page, Page::Solution);
    }

    void theWheelChangesNoChoiceThatItPasses() {
        WindowDriver app;
        app.showPage(Page::Worksheets);
        auto& series = app.find<QComboBox>("worksheet-series");
        QWheelEvent down({5, 5}, {}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&series, &down);
        QCOMPARE(series.currentData(), 2);
    }

    void textGrowsWithALargeWindow() {
        WindowDriver app;
        const int before = app.find("headline").font().pixelSize();
        app.window().resize(1920, 1080);
        app.settle();
        QVERIFY(app.find("headline").font().pixelSize() > before);
        QCOMPARE(app.window().preferences().zoom, 100);
        app.window().resize(1024, 768);
        app.settle();
        QCOMPARE(app.find("headline").font().pixelSize(), before);
    }

    void switchesLanguageLiveFromTheMenu() {
        WindowDriver app;
        app.press(Qt::Key_V, Qt::AltModifier);
        app.press(Qt::Key_L);
        app.press(Qt::Key_Up);
        app.press(Qt::Key_Up);
        app.press(Qt::Key_Return);
        QCOMPARE(app.text("headline"), "Gana Ada");
        QCOMPARE(app.text("heading"), "La respuesta");
        QVERIFY(app.text("rules").startsWith("Una bobina"));
        QCOMPARE(app.find<QMenuBar>().actions().front()->text(), "&Archivo");
    }

    void changesThemeAndTextSize() {
        WindowDriver app;
        const int before = app.find("headline").font().pixelSize();
        app.click("larger");
        QVERIFY(app.find("headline").font().pixelSize() > before);
        app.press(Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(app.find("headline").font().pixelSize(), before);
        app.press(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(app.window().grab().toImage().pixelColor(5, 400).lightness() < 60);
        app.press(Qt::Key_F11);
        QVERIFY(app.window().isFullScreen());
    }

    void nothingScrollsSidewaysOnASmallScreen() {
        WindowDriver app;
        for (const auto& [language, zoom] :
             {std::pair{"en", 100}, {"es", 100}, {"es", 150}, {"es", 200}}) {
            app.window().setLanguage(language);
            app.window().setZoom(zoom);
            for (const Problem& problem : catalogue_.problems()) {
                app.window().store().openProblem(problem.id());
                for (const Page page : WindowDriver::everyPage()) {
                    app.showPage(page);
                    for (const auto* area : app.window().findChildren<QScrollArea*>()) {
                        QVERIFY2(!area->horizontalScrollBar()->isVisible(),
                                 qPrintable(QString("%1 %2 %3 %4")
                                                .arg(problem.id(), nameOf(page), language)
                                                .arg(zoom)));
                    }
                }
            }
        }
    }

    void theSceneAndTheGeometryComeBack() {
        QSettings settings(folder_.filePath("kept.ini"), QSettings::IniFormat);
        Scene left;
        {
            WindowDriver app;
            connect(&app.window(), &MainWindow::worthSaving,
                    [&] { app.window().preferences().save(settings); });
            app.type("position", "14");
            app.click("problem-growing");
            app.type("position", "999999999999999999");
            app.showPage(Page::Patterns);
            app.click("show-share");
            app.window().resize(700, 500);
            left = app.scene();
            app.press(Qt::Key_Q, Qt::ControlModifier);
        }
        Language language;
        MainWindow again(catalogue_, language, Preferences::load(settings, catalogue_));
        QVERIFY(again.store().scene() == left);
        QCOMPARE(again.size(), QSize(700, 500));
        again.store().openProblem("squares");
        QVERIFY(again.store().scene().position == Position{{14}});
    }

    void readsTheFirstStoredFormat() {
        const QSettings settings(LASTMOVE_ROOT "/tests/fixtures/settings-1.ini",
                                 QSettings::IniFormat);
        const Preferences stored = Preferences::load(settings, catalogue_);
        const Position position{{83, 4}, 2};
        QVERIFY(stored.scene == (Scene{.game = "squares",
                                       .position = position,
                                       .page = Page::Patterns,
                                       .hideAnswers = true,
                                       .method = "grundy",
                                       .cursor = {14, 1},
                                       .chart = "remainders",
                                       .chartSettings = {{"remainders", 10}},
                                       .showFits = true,
                                       .unfolded = {"idea"}}));
        QVERIFY(stored.theme == Theme::Dark && stored.language == "es" && stored.zoom == 130 &&
                !stored.showBrowser);
    }

    void damagedSettingsFallBackAndNewerOnesStayUntouched() {
        QSettings settings(folder_.filePath("odd.ini"), QSettings::IniFormat);
        settings.setValue("zoom", "huge");
        for (const char* scene :
             {"{", R"({"game":"chess"})", R"({"game":"logs","position":[0],"turn":1})"}) {
            settings.setValue("scene", scene);
            QVERIFY(!Preferences::load(settings, catalogue_).scene);
        }
        QCOMPARE(Preferences::load(settings, catalogue_).zoom, 100);
        settings.setValue("version", 99);
        Preferences().save(settings);
        QCOMPARE(settings.value("zoom"), "huge");
    }
};

const Suite<ShellTest> suite;

} // namespace shell_test

#include "shell_test.moc"
