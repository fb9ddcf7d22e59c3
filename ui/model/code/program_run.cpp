#include "ui/model/code/program_run.h"

#include "ui/model/games/reasons.h"
#include "ui/model/platform/platform.h"
#include "ui/model/text/errors.h"
#include "ui/model/text/judge.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

#include <QDeadlineTimer>
#include <QProcess>

namespace lastmove {
namespace {

using enum TrialVerdict;

constexpr qsizetype mostOutput = 1 << 20;
constexpr qsizetype mostShown = 2'000;
constexpr std::chrono::seconds longestShrink{15};

struct NotStarted : WordedError {
    using WordedError::WordedError;
};

// Python prints True and False, which no student should lose a mark for.
bool sameAnswers(const QString& got, const QString& expected) {
    const bool boolean = expected.startsWith("true") || expected.startsWith("false");
    return got.simplified().compare(expected.simplified(),
                                    boolean ? Qt::CaseInsensitive : Qt::CaseSensitive) == 0;
}

ProgramRun runOnce(const Game& game, const Program& program, const Cases& cases,
                   const Control& control) {
    ProgramRun run{.input = contestInput(game.contest, cases)};
    run.expected = QString::fromLatin1(judge(run.input, game, {control.stop}).output).trimmed();
    QProcess process;
    ProcessGroup group(process);
    process.start(program.command.value(0), program.command.mid(1));
    if (!process.waitForStarted()) {
        throw NotStarted(process.errorString().section(": ", -1));
    }
    group.adopt();
    process.write(run.input.toLatin1());
    process.closeWriteChannel();
    const QDeadlineTimer deadline(program.timeout);
    QByteArray output;
    QByteArray errors;
    bool ended = false;
    while (!ended && !run.flooded && !deadline.hasExpired()) {
        control.throwIfStopped();
        ended = process.waitForFinished(10) || process.state() == QProcess::NotRunning;
        output += process.readAllStandardOutput();
        // The end of a traceback says the most.
        errors = (errors + process.readAllStandardError()).right(mostShown);
        run.flooded = output.size() > mostOutput;
    }
    const QString got =
        QString::fromUtf8(output.left(mostOutput)).remove(QChar::ByteOrderMark).trimmed();
    run.got = got.left(mostShown);
    run.errors = QString::fromUtf8(errors).trimmed();
    if (ended && process.exitStatus() == QProcess::NormalExit) {
        run.exitCode = process.exitCode();
    }
    if (!ended) {
        run.verdict = run.flooded ? WrongAnswer : Timeout;
    } else if (run.exitCode != 0) {
        run.verdict = Crash;
    } else if (run.flooded || !sameAnswers(got, run.expected)) {
        run.verdict = WrongAnswer;
    }
    return run;
}

// A program's output must not steer the terminal that shows it.
QString asPlainLines(QString text) {
    for (QChar& character : text.remove(u'\r')) {
        if (character.category() == QChar::Other_Control && character != u'\n' &&
            character != u'\t') {
            character = QChar::ReplacementCharacter;
        }
    }
    return text;
}

} // namespace

ProgramReport testProgram(const Game& game, const Program& program, const Control& control) {
    ProgramReport report;
    std::optional<QDeadlineTimer> shrinking;
    const Trial trial = [&](const Cases& cases) {
        ProgramRun run = runOnce(game, program, cases, control);
        const TrialVerdict verdict = run.verdict;
        if (verdict != Passed && (!shrinking || verdict == report.failure.verdict)) {
            shrinking = shrinking.value_or(QDeadlineTimer(longestShrink));
            report.failure = std::move(run);
        }
        return verdict;
    };
    try {
        report.result = stress(game, trial, [&] { return !shrinking->hasExpired(); }, control);
    } catch (const NotStarted& failure) {
        report.startFailure = failure.message();
    }
    return report;
}

check::Finding findingOf(const ProgramReport& report, const Program& program,
                         const Problem& problem) {
    if (report.startFailure) {
        return {Tr::tr("The program could not be started"),
                Tr::tr("“%1” did not start: %2. Give the path of an executable, or an interpreter "
                       "and then your file.")
                    .arg(program.command.value(0), *report.startFailure)};
    }
    const Cases& input = report.result.input;
    const ProgramRun& run = report.failure;
    const auto single = input.size() == 1 ? std::optional(input.front()) : std::nullopt;
    const QString where = single ? problem.words->describe(*single)
                                 : Tr::tr("an input of %1 cases").arg(number(input.size()));
    switch (report.result.verdict) {
    case Passed:
        break;
    case WrongAnswer: {
        QString reason =
            Tr::tr("Each case alone passes, or there was no time to find one that fails.");
        if (run.flooded) {
            reason = Tr::tr("It printed more than the limit of 1 MiB, and was stopped.");
        } else if (single) {
            reason = whyOutcome(problem, *single);
        }
        return {Tr::tr("Wrong answer at %1").arg(where), reason, single};
    }
    case Timeout:
        return {Tr::tr("Too slow at %1").arg(where),
                Tr::tr("It was stopped after %L1 s. Smaller inputs that it finished were answered "
                       "correctly.")
                    .arg(std::chrono::duration<double>(program.timeout).count())};
    case Crash:
        return {Tr::tr("Crash at %1").arg(where),
                run.exitCode ? Tr::tr("It ended with exit code %1.").arg(*run.exitCode)
                             : Tr::tr("It was killed by a signal.")};
    }
    return {Tr::tr("Passed"), Tr::tr("It answered all %1 inputs correctly and in time, from the "
                                     "smallest to the contest’s largest.")
                                  .arg(number(report.result.runs))};
}

std::vector<std::pair<QString, QString>> transcriptOf(const ProgramReport& report) {
    if (report.startFailure || report.result.verdict == Passed) {
        return {};
    }
    const ProgramRun& run = report.failure;
    std::vector<std::pair<QString, QString>> parts{
        {Tr::tr("Input"), run.input.trimmed()},
        {Tr::tr("Expected"), run.expected},
        {Tr::tr("Your program printed"),
         run.got.isEmpty() ? Tr::tr("(nothing)") : asPlainLines(run.got)}};
    if (!run.errors.isEmpty()) {
        parts.emplace_back(Tr::tr("Its error output"), asPlainLines(run.errors));
    }
    return parts;
}

} // namespace lastmove
