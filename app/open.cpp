#include "app/arguments.h"
#include "app/open_lesson.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/games/rules/gallery.h"
#include "ui/model/lessons/shipped_lessons.h"
#include "ui/model/platform/terminal.h"
#include "ui/model/text/files.h"
#include "ui/model/text/language.h"
#include "ui/model/text/refusals.h"
#include "ui/model/text/tr.h"
#include "ui/window/shell/main_window.h"
#include "ui/window/shell/workspace.h"

#include <QApplication>
#include <QDir>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>
#include <QThread>

namespace lastmove {
namespace {

Command::Manual openManual() {
    return {"[GAME [POSITION…] | FILE.lastmove] [--tab NAME] [--method M] [--step K] [--present]",
            Tr::tr("Open the window at a position or a lesson, or save a picture of it."),
            {{"tab", Tr::tr("The tab to show: %1.").arg(tabNames().join(", ")), "NAME"},
             {"method", Tr::tr("The method to explain."), "M"},
             {"step", Tr::tr("Put the explainer at its K-th cell or call, counting from 0."), "K"},
             Arguments::turnOption(),
             {"present", Tr::tr("Present the lesson, or else the scene, full screen.")},
             {"lesson",
              Tr::tr("Present a lesson that comes with the program: %1.")
                  .arg(shippedLessonIds().join(", ")),
              "ID"},
             {"slide", Tr::tr("The slide to start presenting from, counting from 1."), "N"},
             {"handout", Tr::tr("Save the lesson as a PDF handout, and exit."), "FILE"},

             {"slides-pdf", Tr::tr("Save the lesson as a PDF of slides, and exit."), "FILE"},
             {"keep-open", Tr::tr("If the lesson or the game’s file is faulty, say so in the "
                                  "window instead of exiting.")},
             {"theme", Tr::tr("The colours: %1.").arg(themeNames().join(", ")), "NAME"},
             {"screenshot", Tr::tr("Save the window as a PNG file, and exit."), "FILE"},
             {"size", Tr::tr("The size of the window, such as 1280x720."), "WxH"}},
            {"open squares 30 --step 14", "open growing 20 --tab patterns", "open --lesson grundy",
             "open week-3.lastmove --present",
             "open logs 3 --screenshot logs.png --size 1024x768"}};
}

steps::Cursor cursorAt(const Arguments& arguments, const Game& game, const Scene& scene) {
    const Walkthrough& walkthrough =
        game.walkthroughFor(scene.position, scene.method.toStdString());
    requireExplainable(walkthrough, scene.position);
    // A K that fits the usual table is taken for every method, and stops at a shorter run's end.
    const auto cellsOf = [&](const Walkthrough& each) {
        return each.search ? steps::startRun(game, each, scene.position, {})->cellCount()
                           : each.tabulate(scene.position, {})->cellCount();
    };
    const Count cells =
        std::max(cellsOf(walkthrough), cellsOf(game.walkthroughFor(scene.position)));
    return {arguments.number("step", 0, cells - 1), 0};
}

Scene sceneFrom(const Arguments& arguments, const Catalogue& catalogue, Scene scene) {
    if (namesLessonFile(arguments.words().value(0))) {
        arguments.refuseWordsAfter(1);
    } else if (!arguments.words().isEmpty()) {
        scene = sceneOf(arguments.problem(catalogue));
    }
    if (arguments.words().isEmpty() && arguments.has("misere")) {
        scene = sceneOf(*catalogue.named(withMisere(scene.game, true)));
    }
    const Game game = catalogue.named(scene.game)->game;
    if (arguments.words().size() > 1) {
        scene.position = arguments.position(game);
    } else if (arguments.has("turn")) {
        scene.position.turn = arguments.turn(game);
    }
    if (arguments.has("tab")) {
        scene.page = pageNamed({arguments.choice("tab", tabNames())});
    }
    if (arguments.has("method")) {
        scene.method = arguments.choice("method", methodIds(game));
        const std::string id = scene.method.toStdString();
        if (const std::optional<Refusal> refusal = game.refusal(scene.position, game.method(id))) {
            throw Failure(describeForMethod(*refusal, scene.method));
        }
        scene.cursor = scene.openingCursor();
    }
    if (arguments.has("step")) {
        scene.cursor = cursorAt(arguments, game, scene);
    }
    return scene;
}

std::optional<QSize> sizeFrom(const Arguments& arguments) {
    if (!arguments.has("size")) {
        return std::nullopt;
    }
    const auto match =
        QRegularExpression(R"(\A(\d{3,4})[xX×](\d{3,4})\z)").match(arguments.value("size"));
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (size.width() < 640 || size.height() < 480 || size.width() > 7680 || size.height() > 4320) {
        throw Failure(
            Tr::tr("--size cannot be “%1”. Give a size from 640x480 to the limit of 7680x4320.")
                .arg(arguments.value("size")));
    }
    return size;
}

void saveScreenshot(MainWindow& window, const QString& path) {
    // One result can start the next job, and layouts take a few turns of the event loop.
    for (int quietTurns = 0; quietTurns < 5;) {
        QApplication::processEvents();
        quietTurns = window.isSettled() ? quietTurns + 1 : 0;
        QThread::msleep(1);
    }
    const QPixmap picture = window.stage() != nullptr ? window.stage()->grab() : window.grab();
    if (const auto failure = saveFile(path, [&](QIODevice& file) { picture.save(&file, "PNG"); })) {
        throw Failure(*failure, ExitCode::NotWritten);
    }
}

ExitCode runOpen(const Arguments& arguments, const Session& session) {
    const bool screenshot = arguments.has("screenshot");
    if (screenshot && !arguments.value("screenshot").endsWith(".png", Qt::CaseInsensitive)) {
        throw Failure(Tr::tr("“%1” must end in .png.").arg(arguments.value("screenshot")));
    }
    const LessonRequest lesson = lessonRequestOf(arguments, session.catalogue);
    if (writeLessonPdfs(arguments, lesson, session.catalogue)) {
        return ExitCode::Done;
    }
    // A screenshot depends on its arguments alone, and changes nothing that is stored.
    QSettings settings(QSettings::IniFormat, QSettings::UserScope, "lastmove", "lastmove");
    Preferences preferences =
        screenshot ? Preferences() : Preferences::load(settings, session.catalogue);
    if (session.language.chosen().isEmpty()) {
        session.language.use(preferences.language);
    }
    preferences.scene = preferences.scene.value_or(firstScene(session.catalogue));
    // The window opens such a file itself, so that its editor can show a fault.
    const QString gameFile =
        arguments.has("keep-open") && written::namesGameFile(arguments.words().value(0))
            ? arguments.words().front()
            : QString();
    if (gameFile.isEmpty()) {
        preferences.scene = sceneFrom(arguments, session.catalogue, *preferences.scene);
    }

    preferences.offerLessons = preferences.offerLessons && arguments.words().isEmpty();
    if (arguments.has("theme")) {
        preferences.theme = themeNamed(arguments.choice("theme", themeNames()));
        preferences.presentInContrast = false;
    }
    const std::optional<QSize> size = sizeFrom(arguments);
    if (session.displayMissing) {
        throw Failure(Tr::tr("There is no display to open the window on. Add --help to see what "
                             "works without one."));
    }
    QGuiApplication::setDesktopFileName("lastmove");
    MainWindow window(
        session.catalogue, session.language, std::move(preferences),
        screenshot ? QString()
                   : QDir(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation))
                         .filePath("lastmove"));
    if (size || screenshot) {
        window.resize(size.value_or(QSize(1280, 720)));
    }
    window.show();
    if (!gameFile.isEmpty()) {
        window.workspace().openGame(gameFile);
    } else if (arguments.value("tab") == u"rules" && !arguments.words().isEmpty()) {
        const QString game = usualFormOf(window.store().scene().game);
        window.store().editRules({written::rulesTextOf(game), game});
    }
    // Read again, as the language may now be the stored one.
    showLesson(window, lessonRequestOf(arguments, session.catalogue),
               size || screenshot ? std::optional(window.size()) : std::nullopt);
    if (screenshot) {
        saveScreenshot(window, arguments.value("screenshot"));
        return ExitCode::Done;
    }
    QStringList gamesSeen = window.store().ownGames();
    QObject::connect(&window, &MainWindow::worthSaving, [&] {
        window.preferences().save(settings, gamesSeen);
        gamesSeen = window.store().ownGames();
    });
    closeOwnConsole();
    QApplication::exec();
    return ExitCode::Done;
}

} // namespace

Command openCommand() {
    return {"open", Command::Needs::Window, openManual, runOpen};
}

} // namespace lastmove
