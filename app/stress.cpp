#include "app/arguments.h"
#include "app/console.h"
#include "ui/model/code/program_findings.h"
#include "ui/model/code/source_run.h"
#include "ui/model/text/errors.h"
#include "ui/model/text/json.h"
#include "ui/model/text/tr.h"

#include <QJsonObject>

#include <cmath>

namespace lastmove {
namespace {

Command::Manual stressManual() {
    return {"GAME [--timeout SECONDS] [--json] (--source FILE | -- PROGRAM ARG…)",
            Tr::tr("Run your own program on contest inputs, and shrink its first failure."),
            {{"source", Tr::tr("Compile and test a .py, .cpp or .java file, as the judge would."),
              "FILE"},
             {"timeout", Tr::tr("The time allowed for each run (default 2)."), "SECONDS"},
             Arguments::jsonOption()},
            {"stress squares --source solution.py", "stress logs -- python3 solution.py",
             "stress squares --timeout 0.5 -- ./a.out"}};
}

std::chrono::milliseconds timeoutFrom(const Arguments& arguments) {
    if (!arguments.has("timeout")) {
        return usualRunTime;
    }
    const double seconds = arguments.value("timeout").replace(u',', u'.').toDouble();
    if (std::isnan(seconds) || seconds < 0.01 || seconds > 600) {
        throw Failure(
            Tr::tr("--timeout cannot be “%1”. Give seconds, from 0.01 to the limit of 600.")
                .arg(arguments.value("timeout")));
    }
    return std::chrono::milliseconds(std::llround(1000 * seconds));
}

StudentSource sourceFrom(const Arguments& arguments) {
    if (arguments.words().size() > 1) {
        throw Failure(Tr::tr("Give either --source or a program after “--”, not both."));
    }
    try {
        return readSource(arguments.value("source"));
    } catch (const WordedError& error) {
        throw failureIn(arguments.value("source"), error.message());
    }
}

ProgramReport testAsAsked(const Arguments& arguments, const Problem& problem,
                          const Control& control) {
    if (arguments.has("source")) {
        return testSource(problem, sourceFrom(arguments), timeoutFrom(arguments), control);
    }
    const Program program{arguments.words().mid(1), timeoutFrom(arguments)};
    if (program.command.value(0).isEmpty()) {
        throw Failure(
            Tr::tr("The program is missing. Give its source with --source, or its command "
                   "after “--”, such as: -- python3 solution.py"));
    }
    return testProgram(problem, program, control);
}

QString verdictIdOf(const ProgramReport& report) {
    using enum TrialVerdict;
    const std::map<TrialVerdict, QString> ids{
        {Passed, "passed"}, {WrongAnswer, "wrong-answer"}, {Timeout, "timeout"}, {Crash, "crash"}};
    return report.obstacle ? "compile-error" : ids.at(report.result.verdict);
}

QString hintIdOf(ProgramHint hint) {
    using enum ProgramHint;
    const std::map<ProgramHint, QString> ids{{NoOutput, "no-output"},
                                             {NoReturn, "no-return"},
                                             {Digits, "digits"},
                                             {OtherWords, "other-words"},
                                             {DebugPrints, "debug-prints"},
                                             {RecursionDepth, "recursion-depth"},
                                             {KeptState, "kept-state"}};
    return ids.at(hint);
}

QJsonObject jsonOf(const ProgramReport& report, const check::Finding& finding) {
    const bool hasRun = !report.obstacle && !report.passed();
    const auto ofRun = [&](const QString& text) { return hasRun ? text : QJsonValue(); };
    QJsonArray matches;
    for (const std::string& id : report.marking.matches) {
        matches << QString::fromStdString(id);
    }
    QJsonObject json{{"passed", report.passed()},
                     {"verdict", verdictIdOf(report)},
                     {"input", ofRun(report.failure.input)},
                     {"expected", ofRun(report.failure.expected)},
                     {"got", ofRun(report.failure.got)},
                     {"runs", toJson(report.result.runs)},
                     {"matches", matches}};
    if (report.hint) {
        json["hint"] = hintIdOf(*report.hint);
    }
    if (report.line > 0) {
        json["line"] = report.line;
    }
    if (report.obstacle) {
        json["errors"] = report.obstacleText.isEmpty() ? finding.reason : report.obstacleText;
    }
    return json;
}

/// The first few small answers under the true ones, with a caret under the first slip.
QString smallAnswersTable(const ProgramReport& report, const Problem& problem) {
    constexpr qsizetype widest = 64;
    std::array<QString, 4> rows;
    for (const AnswerCell& cell : answerCellsOf(report, problem)) {
        const std::array<QString, 4> texts{cell.label, letterOf(cell.given), letterOf(cell.truth),
                                           cell.isFirstSlip ? "^" : ""};
        if (rows[0].size() > widest) {
            if (!rows[3].trimmed().isEmpty()) {
                break;
            }
            rows = {};
        }
        for (std::size_t row = 0; row < rows.size(); ++row) {
            rows[row] +=
                texts[row].rightJustified(std::max<qsizetype>(2, cell.label.size())) + u' ';
        }
    }
    return QStringList{rows[0] + u' ' + problem.words->unit(), rows[1] + u' ' + Tr::tr("yours"),
                       rows[2] + u' ' + Tr::tr("right"), rows[3].left(rows[3].indexOf(u'^') + 1)}
        .join("\n  ");
}

void printReport(const ProgramReport& report, const check::Finding& finding,
                 const Problem& problem) {
    printLine(finding.title + u'\n' + finding.reason);
    for (auto [title, text] : transcriptOf(report)) {
        printFinding({title, text.replace("\n", "\n  ")});
    }
    if (!report.marking.wrong.empty()) {
        printFinding({smallAnswersSummary(report), smallAnswersTable(report, problem)});
    } else if (!report.smallAnswers.empty()) {
        printLine(u'\n' + smallAnswersSummary(report));
    }
    std::ranges::for_each(mistakesIn(report), printFinding);
    if (!report.table.isEmpty()) {
        printLine(u'\n' +
                  Tr::tr("It prints a table. To have that marked, save it in a file and give "
                         "the file to “lastmove check”."));
    }
}

ExitCode runStress(const Arguments& arguments, const Session& session) {
    const Problem& problem = arguments.heapProblem(session.catalogue);
    const ProgramReport report = withProgress(
        [&](const Control& control) { return testAsAsked(arguments, problem, control); });
    const check::Finding finding = findingOf(report, problem);
    if (report.obstacle == ProgramObstacle::NotStarted ||
        report.obstacle == ProgramObstacle::NoCompiler) {
        throw Failure(finding.reason);
    }
    if (arguments.has("json")) {
        printJson(jsonOf(report, finding));
    } else {
        printReport(report, finding, problem);
    }
    return report.passed() ? ExitCode::Done : ExitCode::FoundWrong;
}

} // namespace

Command stressCommand() {
    return {"stress", Command::Needs::Console, stressManual, runStress};
}

} // namespace lastmove
