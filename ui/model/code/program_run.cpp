#include "ui/model/code/program_run.h"

#include "ui/model/code/printed_table.h"
#include "ui/model/code/program_hints.h"
#include "ui/model/code/program_runner.h"
#include "ui/model/games/problem.h"

#include <QDeadlineTimer>

namespace lastmove {
namespace {

using enum TrialVerdict;

/// For shrinking a failure, and as much again for asking about the small inputs.
constexpr std::chrono::seconds longestSearch{15};

/// Returns whether a function printed anything.
bool findFailure(const Game& game, ProgramRunner& runner, ProgramReport& report,
                 const Control& control) {
    std::optional<QDeadlineTimer> shrinking;
    bool prints = false;
    const Trial trial = [&](const Cases& cases) {
        ProgramRun run = runner.run(cases, control);
        prints = prints || !run.printed.isEmpty();
        const TrialVerdict verdict = run.verdict;
        if (verdict != Passed && (!shrinking || verdict == report.failure.verdict)) {
            shrinking = shrinking.value_or(QDeadlineTimer(longestSearch));
            report.failure = std::move(run);
        }
        return verdict;
    };
    report.result = stress(game, trial, [&] { return !shrinking->hasExpired(); }, control);
    return prints;
}

bool passesAlone(ProgramRunner& runner, const Cases& input, const Control& control) {
    runner.restart();
    return runner.run(input, control).verdict == Passed;
}

std::vector<check::Given> smallAnswersOf(const Game& game, ProgramRunner& runner,
                                         const Control& control) {
    const QDeadlineTimer deadline(longestSearch);
    std::vector<check::Given> answers;
    for (const Position& position : smallInputs(game, control)) {
        const ProgramRun run = runner.run({position}, control);
        if (run.verdict == Timeout || deadline.hasExpired()) {
            break;
        }
        if (const std::optional<bool> wins = answerIn(run.got, game.contest);
            wins && run.verdict != Crash) {
            answers.push_back({position, *wins ? 1U : 0U});
        }
    }
    return answers;
}

QString tablePrintedBy(const Problem& problem, ProgramRunner& runner, const Control& control) {
    // A memo that was filled by earlier calls would leave it nothing to print.
    runner.restart();
    const Count size = std::min<Count>(20, problem.game.contest.limits.largestHeap);
    const ProgramRun run = runner.run({{{size}}}, control);
    if (run.isCall) {
        return tableIn(run.printed, problem, control);
    }
    QStringList lines = run.got.split(u'\n');
    if (answerIn(lines.last(), problem.game.contest)) {
        lines.removeLast();
    }
    return tableIn(lines.join(u'\n'), problem, control);
}

void diagnose(const Problem& problem, ProgramRunner& runner, ProgramReport& report,
              const Control& control) {
    const ProgramRun& failure = report.failure;
    report.hint = hintFor(failure, problem.game.contest);
    if (report.hint || failure.verdict == Timeout) {
        return;
    }
    if (failure.isCall && passesAlone(runner, report.result.input, control)) {
        report.hint = ProgramHint::KeptState;
    } else if (failure.verdict == WrongAnswer) {
        report.smallAnswers = smallAnswersOf(problem.game, runner, control);
        report.marking =
            check::mark(problem.game, check::AnswerKind::Outcomes, report.smallAnswers, control);
    }
}

} // namespace

ProgramReport testProgram(const Problem& problem, const Program& program, const Control& control) {
    ProgramReport report{.subject = program.command.value(0), .timeout = program.timeout};
    try {
        ProgramRunner runner(problem.game, program);
        const bool prints = findFailure(problem.game, runner, report, control);
        if (!report.passed()) {
            diagnose(problem, runner, report, control);
        } else if (prints) {
            report.hint = ProgramHint::DebugPrints;
        }
        if (prints || report.hint == ProgramHint::DebugPrints) {
            report.table = tablePrintedBy(problem, runner, control);
        }
    } catch (const NotStarted& failure) {
        report.obstacle = ProgramObstacle::NotStarted;
        report.obstacleText = failure.message();
    }
    return report;
}

} // namespace lastmove
