#include "app/arguments.h"
#include "app/console.h"
#include "app/reading_options.h"
#include "ui/model/check/class_csv.h"
#include "ui/model/check/class_text.h"
#include "ui/model/check/reading_text.h"
#include "ui/model/text/tr.h"

namespace lastmove {
namespace {

Command::Manual markManual() {
    return {
        "GAME FILE [--column C=ROLE]… [--key TEXT=MEANING]… [-o MARKS.csv]",
        Tr::tr("Mark a class’s sheet, with a row for each student and a column for each position."),
        readingOptions(check::SheetOf::Class) +
            QList<QCommandLineOption>{
                {{"o", "output"}, Tr::tr("Save the marks as a file that Excel can open."), "FILE"}},
        {"mark squares responses.csv", "mark logs quiz.xlsx -o marks.csv",
         "mark squares quiz.csv --column 'Response 1=outcome:7'"}};
}

ExitCode runMark(const Arguments& arguments, const Session& session) {
    const Problem& problem = arguments.heapProblem(session.catalogue);
    arguments.refuseWordsAfter(2);
    if (arguments.words().size() < 2) {
        throw Failure(Tr::tr("Name the class’s sheet after the game, or - for standard input."));
    }
    const check::ReadingOptions options =
        readingOptionsOf(arguments, problem.game, check::SheetOf::Class);
    const QString path = arguments.words().at(1);
    const check::Sheet sheet = sheetOf(arguments, path, problem, check::SheetOf::Class);
    const check::MarkedClass marked = withProgress(
        [&](const Control& control) { return markClass(problem, sheet, options, control); });
    const std::optional<check::ClassReport>& report = marked.report;
    if (!report) {
        QStringList parts{marked.error ? failureOf(marked, *problem.words)
                                       : textOf(marked.questions, sheet, problem)};
        if (marked.looksLikeStudent) {
            parts.prepend(
                Tr::tr("This looks like one student’s sheet, which “lastmove check” marks."));
        }
        throw failureIn(path, (parts + originOf(sheet)).join(u'\n'));
    }
    if (!arguments.has("output")) {
        print(classCsv(*report));
        flushOutput();
    } else if (const auto failure = saveClassCsv(*report, arguments.value("output"), path)) {
        throw Failure(*failure, ExitCode::NotWritten);
    }
    for (const QString& note : readingOf(*report, sheet, problem) +
                                   unreadableOf(*report, check::UnreadableCells::mostKept)) {
        printNote(note);
    }
    return report->isAllRight() ? ExitCode::Done : ExitCode::FoundWrong;
}

} // namespace

Command markCommand() {
    return {"mark", Command::Needs::Console, markManual, runMark};
}

} // namespace lastmove
