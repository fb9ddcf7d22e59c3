#include "app/arguments.h"
#include "app/console.h"
#include "app/help.h"
#include "app/open_lesson.h"
#include "solvers/games/rules/rules_error.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/games/rules/gallery.h"
#include "ui/model/platform/platform.h"
#include "ui/model/platform/terminal.h"
#include "ui/model/text/language.h"
#include "ui/model/text/tr.h"

#include <QApplication>

#include <algorithm>
#include <cstdlib>

namespace lastmove {
namespace {

/// What has to be known before there is an application object to parse the rest.
struct Preview {
    std::optional<QString> command;
    std::optional<QString> language;
    QStringList rest;
    bool help = false;
    bool version = false;
    bool screenshot = false;
    bool output = false;
    bool feedback = false;
};

Preview preview(const QStringList& words) {
    Preview seen;
    bool pastOptions = false;
    for (qsizetype index = 0; index < words.size(); ++index) {
        const QString& word = words[index];
        pastOptions = pastOptions || word == "--";
        if (pastOptions) {
            seen.rest << word;
        } else if (word == "--lang" || word.startsWith("--lang=")) {
            seen.language = word == "--lang" ? words.value(++index) : word.section(u'=', 1);
        } else if (word == "--help" || word == "-h") {
            seen.help = true;
        } else if (word == "--version") {
            seen.version = true;
        } else if (!seen.command && seen.rest.isEmpty() && !word.startsWith(u'-')) {
            const bool isFile = namesLessonFile(word) || written::namesGameFile(word);
            seen.command = isFile ? "open" : word;
            seen.rest << (isFile ? QStringList{word} : QStringList());
        } else {
            seen.screenshot = seen.screenshot || word.startsWith("--screenshot") ||
                              word.startsWith("--handout") || word.startsWith("--slides-pdf");
            seen.output = seen.output || word.startsWith("-o") || word.startsWith("--o");
            seen.feedback = seen.feedback || word.startsWith("--feedback");
            seen.rest << word;
        }
    }
    return seen;
}

std::unique_ptr<QCoreApplication> makeApplication(Command::Needs needs, int& argc, char** argv) {
    if (needs == Command::Needs::Console) {
        return std::make_unique<QCoreApplication>(argc, argv);
    }
    if (needs == Command::Needs::Painting || !hasDisplay()) {
        paintWithoutDisplay();
    }
    // Qt aborts when it cannot reach the display; that is bad usage, not a crash.
    const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& text) {
            if (!text.startsWith("QStandardPaths")) {
                printNote(text);
            }
            if (type == QtFatalMsg) {
                std::_Exit(static_cast<int>(ExitCode::BadInput));
            }
        });
    auto application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(usual);
    return application;
}

ExitCode dispatch(const Preview& seen, const std::vector<Command>& commands, const Command* command,
                  const Session& session) {
    if (seen.language && session.language.chosen().isEmpty()) {
        throw Failure(Tr::tr("--%1 cannot be “%2” here. Choose one of: %3.")
                          .arg("lang", *seen.language, Language::available().join(", ")));
    }
    if (command == nullptr) {
        throw Failure(
            Tr::tr("There is no command “%1”. Add --help to see the commands.").arg(*seen.command));
    }
    ExitCode code = ExitCode::Done;
    if (seen.version) {
        printLine("lastmove " + QCoreApplication::applicationVersion());
    } else if (seen.help) {
        printLine(seen.command ? commandHelp(*command) : generalHelp(commands, session.catalogue));
    } else {
        code = command->run(
            Arguments(seen.rest, command->manual().options << Arguments::misereOption()), session);
    }
    flushOutput();
    return code;
}

Command::Needs needsOf(const Command* command, const Preview& seen) {
    using enum Command::Needs;
    if (command == nullptr || seen.help || seen.version) {
        return Console;
    }
    if (command->needs == PaintingForOutput) {
        return seen.output ? Painting : Console;
    }
    if (command->needs == PaintingForFeedback) {
        return seen.feedback ? Painting : Console;
    }
    return command->needs == Window && seen.screenshot ? Painting : command->needs;
}

ExitCode run(int argc, char** argv) {
    const Utf8Terminal terminal;
    completeSearchPath();
    makePlainLocaleUtf8();
    QStringList words;
    std::ranges::transform(utf8Arguments(argc, argv), std::back_inserter(words),
                           QString::fromStdString);
    const Preview seen = preview(words);
    const std::vector<Command> commands{solveCommand(),   judgeCommand(),     tableCommand(),
                                        explainCommand(), chartCommand(),     openCommand(),
                                        checkCommand(),   guessCommand(),     stressCommand(),
                                        periodCommand(),  worksheetCommand(), markCommand()};
    const auto found = std::ranges::find(commands, seen.command.value_or("open"), &Command::name);
    const Command* command = found == commands.end() ? nullptr : &*found;
    const Command::Needs needs = needsOf(command, seen);
    const bool displayMissing = needs == Command::Needs::Window && !hasDisplay();

    // Qt would take some of our arguments for its own, so it sees none of them.
    int programOnly = 1;
    const auto application = makeApplication(needs, programOnly, argv);
    QCoreApplication::setOrganizationName("lastmove");
    QCoreApplication::setApplicationName("lastmove");
    QCoreApplication::setApplicationVersion(LASTMOVE_VERSION);
    Language language;
    language.use(seen.language.value_or(QString()));
    const Catalogue catalogue;
    try {
        return dispatch(seen, commands, command, {catalogue, language, displayMissing});
    } catch (const Failure& failure) {
        if (!failure.message().isEmpty()) {
            printNote(failure.message());
        }
        return failure.code;
    } catch (const RulesError& error) {
        printNote(failureOf(error).message());
        return ExitCode::BadInput;
    } catch (const std::exception&) {
        printNote(explanationOf(std::current_exception()));
        return ExitCode::BadInput;
    }
}

} // namespace
} // namespace lastmove

int main(int argc, char** argv) {
    return static_cast<int>(lastmove::run(argc, argv));
}
