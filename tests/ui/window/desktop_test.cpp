#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/kit/widgets/system_keys.h"
#include "ui/model/text/files.h"

#include <QFileOpenEvent>
#include <QTemporaryDir>

namespace desktop_test {

using namespace lastmove;

/// What the desktops of other systems ask of the window.
class DesktopTest : public QObject {
    Q_OBJECT

    static void openFromFinder(WindowDriver& app, const QString& path) {
        QFileOpenEvent event(path);
        QCoreApplication::sendEvent(QCoreApplication::instance(), &event);
        app.settle();
    }

private slots:
    void finderOpensALessonEvenDuringAPresentation() {
        WindowDriver app;
        app.window().presentShipped("logs");
        app.activate();
        const QString path = LASTMOVE_ROOT "/tests/fixtures/lesson-1.lastmove";
        openFromFinder(app, path);
        QVERIFY(app.window().stage() == nullptr && app.window().isVisible());
        QCOMPARE(app.scene().page, Page::Lesson);
        QCOMPARE(app.window().desk().document().path(), path);
    }

    void finderOpensAGame() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("我的.game");
        QVERIFY(!saveFile(
            path, [](QIODevice& file) { file.write("position n\nto (n - 7) if n >= 7\n"); }));
        WindowDriver app;
        openFromFinder(app, path);
        QVERIFY(app.scene().game.contains("to (n - 7)"));
    }

    void noMenuTakesKeysThatAMacNeeds() {
        QList<QKeySequence> taken = QKeySequence::listFromString(
            "Ctrl+H; Ctrl+Alt+H; Ctrl+M; Ctrl+Alt+M; Ctrl+Space; Ctrl+Tab; Ctrl+Alt+D; "
            "Ctrl+Shift+3; Ctrl+Shift+4; Ctrl+Shift+5; Alt+Left; Alt+Right; Alt+1; Alt+2; Alt+3; "
            "Alt+4; Alt+5; Alt+6");
        const qsizetype reserved = taken.size();
        WindowDriver app;
        for (const QMenu* menu : app.window().menuWidget()->findChildren<QMenu*>()) {
            for (const QAction* action : menu->actions()) {
                for (const QKeySequence& keys : action->shortcuts()) {
                    QVERIFY2(!taken.contains(onMac(keys)), qPrintable(action->text()));
                    taken << onMac(keys);
                }
            }
        }
        QVERIFY(taken.size() > reserved + 20);
        QCOMPARE(onMac(Qt::CTRL | Qt::Key_H), QKeySequence("Ctrl+Shift+H"));
    }

    void theIconIsDrawnWithoutAPlugin() {
        WindowDriver app;
        const QImage icon = app.window().windowIcon().pixmap(64).toImage();
        QCOMPARE(icon.pixelColor(18, 46), QColor("#f59342"));
    }

    void qtsOwnDialogsSpeakTheLanguage() {
        WindowDriver app;
        app.window().setLanguage("es");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Cancelar");
    }
};

const Suite<DesktopTest> suite;

} // namespace desktop_test

#include "desktop_test.moc"
