#pragma once

#include "app/arguments.h"
#include "ui/model/check/reading_question.h"

namespace lastmove {

// For the commands that read answers.

/// Those that both take.
QList<QCommandLineOption> readingOptions(check::SheetOf whose);
check::ReadingOptions readingOptionsOf(const Arguments& arguments, const Game& game,
                                       check::SheetOf whose);

/// Reads the file as --encoding and --sheet say. Throws Failure.
check::Sheet sheetOf(const Arguments& arguments, const QString& path, const Problem& problem,
                     check::SheetOf whose);

/// As they are typed in a shell.
QString flagsFor(const QList<check::Setting>& settings);

/// Each question, and each of its choices with the options that make it.
QString textOf(const std::vector<check::ReadingQuestion>& questions, const check::Sheet& sheet,
               const Problem& problem);

/// On stderr, if the sheet seems to be about another of the three problems.
void warnOfOtherProblem(const check::Sheet& sheet, const Problem& problem,
                        const Catalogue& catalogue);

} // namespace lastmove
