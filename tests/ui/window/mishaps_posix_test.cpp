#include "tests/support/mishaps.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/lessons/lesson_file.h"
#include "ui/model/practice/practice_book.h"
#include "ui/model/text/files.h"

#include <QJsonDocument>
#include <QLineEdit>
#include <QSettings>
#include <QTemporaryDir>

#include <sys/stat.h>
#include <sys/wait.h>

namespace mishaps_posix_test {

using namespace lastmove;

namespace {

void showRule(WindowDriver& app) {
    app.activate();
    app.showPage(Page::Guess);
}

void typeRule(WindowDriver& app, const QString& rule) {
    showRule(app);
    app.type("rule", rule);
}

QString storedRule(const QString& folder, const QString& file = "work-squares.json") {
    return QJsonDocument::fromJson(readFile(folder + u'/' + file))["rule"].toString();
}

/// As QLockFile writes it on a machine that shares the folder.
void lockFromElsewhere(const QString& folder, const QByteArray& machine = "lab-07") {
    const QString path = folder + "/work-squares.json.lock";
    QFile::remove(path);
    QFile lock(path);
    QVERIFY(lock.open(QIODevice::WriteOnly));
    lock.write("99999999\nlastmove\n" + machine + "\nother-machine-id\nother-boot-id\n");
}

} // namespace

class MishapsTest : public QObject {
    Q_OBJECT

    template <typename Mishap>
    static void checkNothingIsLost(const Mishap& strike) {
        const QTemporaryDir folder;
        WindowDriver app({}, folder.path());
        typeRule(app, "n % 5");
        QVERIFY(!app.window().workspace().storeNow());
        app.unsaved = FileChooser::Unsaved::Save;
        bool closed = false;
        QString trouble;
        // Nothing is reported meanwhile, as the report may go to a file too.
        strike(folder.path(), [&] {
            app.type("rule", "n % 7");
            closed = app.window().close();
            trouble = app.text("trouble");
        });
        QVERIFY(!closed);
        QVERIFY(trouble.contains("not saved"));
        QCOMPARE(storedRule(folder.path()), "n % 5");
        QVERIFY(app.window().close());
        QCOMPARE(storedRule(folder.path()), "n % 7");
    }

private slots:
    // First, as a process with threads should not fork.
    void aKillDuringASaveLeavesTheOldFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("week.lastmove");
        QVERIFY(!writeLesson({"Before", {}}, path));
        const pid_t child = fork();
        if (child == 0) {
            saveFile(path, [](QIODevice& file) {
                file.write(QByteArray(1 << 20, 'x'));
                std::raise(SIGKILL);
            });
        }
        int status = 0;
        waitpid(child, &status, 0);
        QVERIFY(WIFSIGNALED(status));
        QCOMPARE(readLesson(path, Catalogue()).title, "Before");
    }

    void aFullDiskLosesNothing() {
        checkNothingIsLost([](const QString&, const auto& meanwhile) {
            const FullDisk full;
            meanwhile();
        });
    }

    void aFullDiskLeavesTheSettings() {
        const QTemporaryDir folder;
        QSettings settings(folder.filePath("settings.ini"), QSettings::IniFormat);
        Preferences{.games = {"kayles"}}.save(settings);
        {
            const FullDisk full;
            Preferences{.zoom = 130, .games = {"kayles"}}.save(settings);
        }
        QVERIFY(readFile(settings.fileName()).contains("kayles"));
    }

    void aReadOnlyFolderLosesNothing() {
        checkNothingIsLost([](const QString& folder, const auto& meanwhile) {
            const ReadOnlyFolder readOnly(folder);
            meanwhile();
        });
    }

    void twoWindowsKeepBothTheirWork() {
        const QTemporaryDir folder;
        {
            WindowDriver first({}, folder.path());
            typeRule(first, "n % 5");
            WindowDriver second({}, folder.path());
            typeRule(second, "n % 7");
            QVERIFY(second.text("trouble").contains("Another window"));
            QVERIFY(!second.shows("take-over"));
        }
        WindowDriver first({}, folder.path());
        showRule(first);
        QCOMPARE(first.find<QLineEdit>("rule").text(), "n % 5");
        WindowDriver second({}, folder.path());
        showRule(second);
        QCOMPARE(second.find<QLineEdit>("rule").text(), "n % 7");
    }

    void aLockFromAnotherMachineCanBeTakenOver_data() {
        QTest::addColumn<QString>("machine");
        QTest::newRow("another name") << "lab-07";
        QTest::newRow("a clone with our name") << QSysInfo::machineHostName();
    }

    void aLockFromAnotherMachineCanBeTakenOver() {
        QFETCH(const QString, machine);
        if (machine != u"lab-07" && QSysInfo::machineUniqueId().isEmpty()) {
            QSKIP("Without a machine id, Qt takes a clone's lock for a stale one of our own.");
        }
        const QTemporaryDir folder;
        {
            WindowDriver before({}, folder.path());
            typeRule(before, "n % 5");
        }
        lockFromElsewhere(folder.path(), machine.toUtf8());
        WindowDriver app({}, folder.path());
        typeRule(app, "n % 7");
        QVERIFY(app.text("trouble").contains("locked by the computer “" + machine));
        app.click("take-over");
        QCOMPARE(app.find<QLineEdit>("rule").text(), "n % 5");
        QVERIFY(!app.shows("trouble") && !app.shows("take-over"));
        app.type("rule", "n % 9");
        QVERIFY(app.window().close());
        QCOMPARE(storedRule(folder.path()), "n % 9");
        QCOMPARE(storedRule(folder.path(), "work-squares-2.json"), "n % 7");
    }

    void aWindowWhoseLockIsTakenOverwritesNothing() {
        const QTemporaryDir folder;
        {
            WindowDriver app({}, folder.path());
            typeRule(app, "n % 5");
            QVERIFY(!app.window().workspace().storeNow());
            lockFromElsewhere(folder.path());
            app.type("rule", "n % 7");
            QVERIFY(!app.window().workspace().storeNow());
            QVERIFY(app.text("trouble").contains("lab-07"));
        }
        QCOMPARE(storedRule(folder.path()), "n % 5");
        QCOMPARE(storedRule(folder.path(), "work-squares-2.json"), "n % 7");
        QVERIFY(readFile(folder.filePath("work-squares.json.lock")).contains("lab-07"));
    }

    void openingAFileThatNeverEndsCanBeCancelled_data() {
        QTest::addColumn<QString>("tab");
        for (const char* tab : {"check", "contest", "lesson"}) {
            QTest::newRow(tab) << tab;
        }
    }

    void openingAFileThatNeverEndsCanBeCancelled() {
        QFETCH(const QString, tab);
        const QTemporaryDir folder;
        WindowDriver app;
        app.chosenFile = folder.filePath("pipe");
        QCOMPARE(mkfifo(qPrintable(app.chosenFile), 0600), 0);
        if (tab == u"check") {
            app.window().workspace().openAnswers();
        } else if (tab == u"contest") {
            app.window().workspace().openContestInput();
        } else {
            app.window().desk().chooseAndOpen();
        }
        QTRY_VERIFY(app.shows("cancel"));
        app.click("cancel");
        QCOMPARE(app.find<QAbstractButton>("cancel").text(), "Try again");
        // The window then closes, which waits for the job to have stopped.
    }

    void twoWindowsAddUpTheirPractice() {
        const QTemporaryDir folder;
        std::array books{PracticeBook(folder.path()), PracticeBook(folder.path())};
        for (std::size_t answer = 0; answer < 5; ++answer) {
            PracticeRecord record = books[answer % 2].record("squares");
            record.current().add(ExerciseKind::Mex, answer < 3);
            books[answer % 2].setRecord("squares", record);
        }
        QCOMPARE(PracticeBook(folder.path()).record("squares").current().total(),
                 (PracticeScore{3, 5}));
    }

    void twoWindowsKeepBothTheirGames() {
        const QTemporaryDir folder;
        QSettings settings(folder.filePath("settings.ini"), QSettings::IniFormat);
        Preferences{.games = {"nim", "kayles"}}.save(settings);
        Preferences{.games = {"dawson"}}.save(settings, {"nim"});
        QCOMPARE(Preferences::load(settings, Catalogue()).games, (QStringList{"dawson", "kayles"}));
    }

    void aLessonChangedElsewhereIsNotOverwritten() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("week.lastmove");
        WindowDriver app;
        app.window().desk().addScene();
        app.chosenFile = path;
        QVERIFY(app.window().desk().save());
        QVERIFY(!writeLesson({"Theirs", {}}, path));
        app.chosenFile = folder.filePath("mine.lastmove");
        QVERIFY(app.window().desk().save());
        QCOMPARE(readLesson(path, Catalogue()).title, "Theirs");
        QCOMPARE(readLesson(app.chosenFile, Catalogue()).slides.size(), 1U);
    }
};

const Suite<MishapsTest> suite;

} // namespace mishaps_posix_test

#include "mishaps_posix_test.moc"
