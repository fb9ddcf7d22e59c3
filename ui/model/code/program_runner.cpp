#include "ui/model/code/program_runner.h"

#include "ui/model/code/program_hints.h"
#include "ui/model/text/judge.h"

#include <QElapsedTimer>

namespace lastmove {
namespace {

constexpr qsizetype mostShown = 2'000;

TrialVerdict verdictOf(const ProcessOutput& process, bool isRight) {
    switch (process.end) {
    case ProcessOutput::End::TimedOut:
        return TrialVerdict::Timeout;
    case ProcessOutput::End::Flooded:
        return TrialVerdict::WrongAnswer;
    case ProcessOutput::End::Exited:
        if (process.exitCode != 0) {
            return TrialVerdict::Crash;
        }
        break;
    case ProcessOutput::End::Marked:
        break;
    }
    return isRight ? TrialVerdict::Passed : TrialVerdict::WrongAnswer;
}

} // namespace

ProcessOutput ProgramRunner::runPlain(const QString& input, const Control& control) {
    QElapsedTimer timer;
    timer.start();
    process_.emplace(program_.command, program_.folder, program_.hasDeepStack);
    process_->write(input);
    process_->closeInput();
    ProcessOutput result =
        process_->await(program_.timeout + startTime_.value_or(program_.longestStart), control);
    if (!startTime_) {
        // A program that never ends says nothing about its start.
        const bool hasEnded = result.end == ProcessOutput::End::Exited;
        startTime_ = std::chrono::milliseconds(hasEnded ? timer.elapsed() : 0);
    }
    return result;
}

ProcessOutput ProgramRunner::runThroughRunner(const QString& input, const Control& control) {
    if (!process_) {
        process_.emplace(program_.command, program_.folder, program_.hasDeepStack);
        ProcessOutput start = process_->await(program_.timeout + program_.longestStart, control,
                                              "\036lastmove ready");
        if (start.end != ProcessOutput::End::Marked) {
            return start;
        }
    }
    if (program_.talk == Program::Talk::SaysReady) {
        process_->write(input);
        process_->closeInput();
    } else {
        process_->write(input.trimmed().replace(u'\n', u';') + u'\n');
    }
    return process_->await(program_.timeout, control, "\036lastmove done");
}

ProgramRun ProgramRunner::run(const Cases& cases, const Control& control) {
    ProgramRun run{.input = contestInput(game_.contest, cases),
                   .isCall = program_.talk == Program::Talk::Returns};
    run.expected = QString::fromLatin1(judge(run.input, game_, {control.stop}).output).trimmed();
    ProcessOutput result = program_.talk == Program::Talk::Plain
                               ? runPlain(run.input, control)
                               : runThroughRunner(run.input, control);
    if (result.end != ProcessOutput::End::Marked) {
        restart();
    }
    const QString output = result.output.remove(QChar::ByteOrderMark).trimmed();
    const QString& answer = run.isCall ? result.marked : output;
    run.verdict = verdictOf(result, sameAnswers(answer, run.expected));
    run.got = answer.left(mostShown);
    run.lastWord = answer.right(mostShown).simplified().section(u' ', -1);
    run.printed = run.isCall ? output.left(mostShown) : QString();
    run.errors = result.errors;
    run.exitCode = result.exitCode;
    run.flooded = result.end == ProcessOutput::End::Flooded;
    return run;
}

} // namespace lastmove
