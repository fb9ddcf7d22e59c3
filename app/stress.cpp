#include "app/arguments.h"
#include "app/console.h"
#include "ui/model/code/program_run.h"
#include "ui/model/text/json.h"
#include "ui/model/text/tr.h"

#include <QJsonObject>

#include <cmath>

namespace lastmove {
namespace {

Command::Manual stressManual() {
    return {"GAME [--timeout SECONDS] [--json] -- PROGRAM ARG…",
            Tr::tr("Run your own program on contest inputs, and shrink its first failure."),
            {{"timeout", Tr::tr("The time allowed for each run (default 2)."), "SECONDS"},
             Arguments::jsonOption()},
            {"stress logs -- python3 solution.py", "stress squares --timeout 0.5 -- ./a.out"}};
}

Program programFrom(const Arguments& arguments) {
    Program program{arguments.words().mid(1)};
    if (program.command.value(0).isEmpty()) {
        throw Failure(
            Tr::tr("The program is missing. Give it after “--”, such as: -- python3 solution.py"));
    }
    if (arguments.has("timeout")) {
        const double seconds = arguments.value("timeout").replace(u',', u'.').toDouble();
        if (std::isnan(seconds) || seconds < 0.01 || seconds > 600) {
            throw Failure(
                Tr::tr("--timeout cannot be “%1”. Give seconds, from 0.01 to the limit of 600.")
                    .arg(arguments.value("timeout")));
        }
        program.timeout = std::chrono::milliseconds(std::llround(1000 * seconds));
    }
    return program;
}

QJsonObject jsonOf(const ProgramReport& report) {
    using enum TrialVerdict;
    const std::map<TrialVerdict, QString> ids{
        {Passed, "passed"}, {WrongAnswer, "wrong-answer"}, {Timeout, "timeout"}, {Crash, "crash"}};
    const bool passed = report.result.verdict == Passed;
    const auto unlessPassed = [&](const QString& text) { return passed ? QJsonValue() : text; };
    return {{"passed", passed},
            {"verdict", ids.at(report.result.verdict)},
            {"input", unlessPassed(report.failure.input)},
            {"expected", unlessPassed(report.failure.expected)},
            {"got", unlessPassed(report.failure.got)},
            {"runs", toJson(report.result.runs)}};
}

ExitCode runStress(const Arguments& arguments, const Session& session) {
    const Problem& problem = arguments.heapProblem(session.catalogue);
    const Program program = programFrom(arguments);
    const ProgramReport report = withProgress(
        [&](const Control& control) { return testProgram(problem.game, program, control); });
    const check::Finding finding = findingOf(report, program, problem);
    if (report.startFailure) {
        throw Failure(finding.reason);
    }
    if (arguments.has("json")) {
        printJson(jsonOf(report));
    } else {
        printLine(finding.title + u'\n' + finding.reason);
        for (auto [title, text] : transcriptOf(report)) {
            printFinding({title, text.replace("\n", "\n  ")});
        }
    }
    return report.result.verdict == TrialVerdict::Passed ? ExitCode::Done : ExitCode::FoundWrong;
}

} // namespace

Command stressCommand() {
    return {"stress", Command::Needs::Console, stressManual, runStress};
}

} // namespace lastmove
