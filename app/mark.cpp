#include "app/arguments.h"
#include "app/console.h"
#include "app/reading_options.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/check/class_csv.h"
#include "ui/model/check/class_text.h"
#include "ui/model/check/reading_text.h"
#include "ui/model/text/files.h"
#include "ui/model/text/tr.h"
#include "ui/views/check/feedback_pdf.h"

namespace lastmove {
namespace {

Command::Manual markManual() {
    return {
        "GAME FILE [--column C=ROLE]… [--key TEXT=MEANING]… [-o MARKS.csv] [--feedback FILE.pdf]",
        Tr::tr("Mark a class’s answers: a worksheet’s answer sheet, or any sheet with a row for "
               "each student and a column for each position."),
        readingOptions(check::SheetOf::Class) +
            QList<QCommandLineOption>{
                {{"o", "output"}, Tr::tr("Save the marks as a file that Excel can open."), "FILE"},
                {"feedback", Tr::tr("The PDF to write a page of feedback for each student to."),
                 "FILE"},
                Arguments::paperOption()},
        {"mark squares responses.csv", "mark logs quiz.xlsx -o marks.csv --feedback feedback.pdf",
         "mark squares quiz.csv --column 'Response 1=outcome:7'"}};
}

/// Why a sheet has not been marked.
QString obstacleIn(const check::MarkedClass& marked, const check::Sheet& sheet,
                   const Problem& problem) {
    QStringList parts{adviceOnFirstRow(sheet)};
    if (marked.looksLikeStudent) {
        parts << Tr::tr("This looks like one student’s sheet, which “lastmove check” marks.");
    }
    parts << (marked.error ? failureOf(marked, *problem.words)
                           : textOf(marked.questions, sheet, problem));
    parts.removeAll(QString());
    return (parts + originOf(sheet)).join(u'\n');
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
    const QString feedback = arguments.has("feedback") ? arguments.pdfPath("feedback") : QString();
    const QPageSize::PageSizeId paper = arguments.paperSize();
    if (isSameFile(feedback, arguments.value("output"))) {
        throw Failure(Tr::tr("The feedback would replace the marks. Give it another file."));
    }
    const check::Sheet sheet = sheetOf(arguments, path, problem, check::SheetOf::Class);
    warnOfOtherProblem(sheet, problem, session.catalogue);
    const check::MarkedClass marked = withProgress(
        [&](const Control& control) { return markClass(problem, sheet, options, control); });
    const std::optional<check::ClassReport>& report = marked.report;
    if (!report) {
        throw failureIn(path, obstacleIn(marked, sheet, problem));
    }
    if (!arguments.has("output")) {
        print(classCsv(*report));
        flushOutput();
    } else if (const auto failure = saveClassCsv(*report, arguments.value("output"), path)) {
        throw Failure(*failure, ExitCode::NotWritten);
    }
    if (!feedback.isEmpty()) {
        applyAppearance(Theme::Light, 100);
        const std::optional<QString> failure = withProgress([&](const Control& control) {
            return saveFeedback(*report, problem, paper, feedback, path, control);
        });
        if (failure) {
            throw Failure(*failure, ExitCode::NotWritten);
        }
    }
    for (const QString& note :
         readingOf(*report, problem) + unreadableOf(*report, check::UnreadableCells::mostKept)) {
        printNote(note);
    }
    return report->isAllRight() ? ExitCode::Done : ExitCode::FoundWrong;
}

} // namespace

Command markCommand() {
    return {"mark", Command::Needs::PaintingForFeedback, markManual, runMark};
}

} // namespace lastmove
