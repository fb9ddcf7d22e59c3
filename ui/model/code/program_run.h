#pragma once

#include "solvers/code/stress.h"
#include "ui/model/check/finding.h"
#include "ui/model/games/problem.h"

#include <chrono>

namespace lastmove {

struct Program {
    /// The executable and its arguments. No shell ever sees them.
    QStringList command;
    std::chrono::milliseconds timeout{2'000};
};

/// One run of a student's program.
struct ProgramRun {
    TrialVerdict verdict = TrialVerdict::Passed;
    QString input;
    QString expected;
    /// Both are cut short where they are long.
    QString got;
    QString errors;
    /// Empty if it was killed.
    std::optional<int> exitCode;
    bool flooded = false;
};

struct ProgramReport {
    /// Why the program could not be started, if so.
    std::optional<QString> startFailure;
    StressResult result;
    /// The run on the smallest failing input.
    ProgramRun failure;
};

ProgramReport testProgram(const Game& game, const Program& program, const Control& control);

check::Finding findingOf(const ProgramReport& report, const Program& program,
                         const Problem& problem);
/// The failing run's input and outputs, each under a title.
std::vector<std::pair<QString, QString>> transcriptOf(const ProgramReport& report);

} // namespace lastmove
