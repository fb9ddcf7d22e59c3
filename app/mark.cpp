#include "app/arguments.h"
#include "app/console.h"
#include "app/reading_options.h"
#include "ui/answers/class_csv.h"
#include "ui/answers/class_text.h"
#include "ui/text/tr.h"

namespace lastmove {
namespace {

Command::Manual manual() {
    return {
        "GAME FILE [--kind outcome|grundy] [--letters np|yn] [-o MARKS.csv]",
        Tr::tr("Mark a class’s sheet, with a row for each student and a column for each position."),
        {kindOption(),
         lettersOption(),
         Arguments::turnOption(),
         {{"o", "output"}, Tr::tr("Save the marks as a file that Excel can open."), "FILE"}},
        {"mark squares responses.csv", "mark logs quiz.xlsx -o marks.csv"}};
}

ExitCode run(const Arguments& arguments, const Session& session) {
    const Problem& problem = arguments.problem(session.catalogue);
    arguments.refuseWordsAfter(2);
    if (arguments.words().size() < 2) {
        throw Failure(Tr::tr("Name the class’s sheet after the game, or - for standard input."));
    }
    const ReadingOptions options = readingOptionsOf(arguments, problem.game);
    const QString path = arguments.words().at(1);
    const MarkedClass marked = withProgress(
        [&](const Control& control) { return markClassFile(problem, path, options, control); });
    const auto* report = std::get_if<ClassReport>(&marked);
    if (report == nullptr) {
        throw failureIn(path, failureOf(marked, *problem.words));
    }
    if (!arguments.has("output")) {
        print(classCsv(*report));
        flushOutput();
    } else if (const auto failure = saveClassCsv(*report, arguments.value("output"), path)) {
        throw Failure(*failure, ExitCode::NotWritten);
    }
    for (const QString& note : readingOf(*report) + unreadableOf(*report, mostUnreadableKept)) {
        printNote(note);
    }
    return report->isAllRight() ? ExitCode::Done : ExitCode::FoundWrong;
}

} // namespace

Command markCommand() {
    return {"mark", Command::Needs::Console, manual, run};
}

} // namespace lastmove
