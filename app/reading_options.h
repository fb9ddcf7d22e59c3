#pragma once

#include "app/arguments.h"
#include "ui/answers/reading_question.h"

namespace lastmove {

// For the commands that read answers.

/// Those that both take.
QList<QCommandLineOption> readingOptions(SheetOf whose);
ReadingOptions readingOptionsOf(const Arguments& arguments, const Game& game, SheetOf whose);

/// Reads the file as --encoding and --sheet say. Throws Failure.
Sheet sheetOf(const Arguments& arguments, const QString& path, const Problem& problem,
              SheetOf whose);

/// As they are typed in a shell.
QString flagsFor(const QList<Setting>& settings);

/// Each question, and each of its choices with the options that make it.
QString textOf(const std::vector<ReadingQuestion>& questions, const Sheet& sheet,
               const Problem& problem);

} // namespace lastmove
