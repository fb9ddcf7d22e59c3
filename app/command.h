#pragma once

#include "ui/model/games/catalogue.h"
#include "ui/model/text/errors.h"

#include <QCommandLineOption>

#include <exception>

namespace lastmove {

class Arguments;
class Language;

enum class ExitCode { Done = 0, FoundWrong = 1, BadInput = 2, NotWritten = 3 };

/// Ends a command with a message on stderr.
struct Failure : WordedError {
    explicit Failure(const QString& text, ExitCode exit = ExitCode::BadInput)
        : WordedError(text), code(exit) {}

    ExitCode code;
};

struct Session {
    const Catalogue& catalogue;
    Language& language;
    /// The window was asked for where there is nowhere to show it.
    bool displayMissing = false;
};

/// What a command is called, and what it needs before its words can be translated.
struct Command {
    /// PaintingForOutput is Painting with -o, and Console without. PaintingForFeedback is the same
    /// with --feedback.
    enum class Needs { Console, PaintingForOutput, PaintingForFeedback, Painting, Window };

    struct Manual {
        QString usage;
        QString summary;
        QList<QCommandLineOption> options;
        QStringList examples;
    };

    QString name;
    Needs needs = Needs::Console;
    Manual (*manual)();
    /// Throws Failure.
    ExitCode (*run)(const Arguments& arguments, const Session& session);
};

Command solveCommand();
Command judgeCommand();
Command tableCommand();
Command explainCommand();
Command chartCommand();
Command openCommand();
Command checkCommand();
Command guessCommand();
Command stressCommand();
Command periodCommand();
Command markCommand();
Command worksheetCommand();

} // namespace lastmove
