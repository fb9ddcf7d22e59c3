#pragma once

#include "solvers/check/marking.h"
#include "solvers/code/stress.h"
#include "ui/model/games/problem.h"

#include <QStringList>

#include <chrono>

namespace lastmove {

inline constexpr std::chrono::milliseconds usualRunTime{2'000};

struct Program {
    /// How it is given inputs. The last three are for our own runners: see program_runner.h.
    enum class Talk {
        /// It is started for each input.
        Plain,
        /// The same, and it says when its runtime has started.
        SaysReady,
        /// It stays for more inputs, and prints the answers to each.
        Serves,
        /// It stays, and returns each answer apart from whatever the function prints.
        Returns
    };

    /// The executable and its arguments. No shell ever sees them.
    QStringList command;
    std::chrono::milliseconds timeout = usualRunTime;
    Talk talk = Talk::Plain;
    /// Where it runs; empty for the current folder.
    QString folder;
    bool hasDeepStack = false;
    /// How much longer a runtime may take to start.
    std::chrono::milliseconds longestStart{10'000};
};

/// One run of a student's program.
struct ProgramRun {
    TrialVerdict verdict = TrialVerdict::Passed;
    QString input;
    QString expected;
    /// These three are cut short where they are long.
    QString got;
    QString errors;
    /// What a function printed, which is no part of its answer.
    QString printed;
    /// Of the whole output, however long.
    QString lastWord;
    /// Empty if it was killed.
    std::optional<int> exitCode;
    bool flooded = false;
    bool isCall = false;
};

/// A fault that is not about the game.
enum class ProgramHint {
    NoOutput,
    NoReturn,
    Digits,
    OtherWords,
    DebugPrints,
    RecursionDepth,
    /// The function fails only after other calls.
    KeptState
};

/// Why no input was tried.
enum class ProgramObstacle { NotStarted, NoCompiler, CompileError, NothingToRun, SlowCompiler };

struct ProgramReport {
    std::optional<ProgramObstacle> obstacle;
    /// The system's reason, or the compiler's messages.
    QString obstacleText;
    /// The executable, or the id of the source's language.
    QString subject;
    std::chrono::milliseconds timeout = usualRunTime;
    StressResult result;
    /// The run on the smallest failing input.
    ProgramRun failure;
    std::optional<ProgramHint> hint;
    /// The line of the source at which it failed, or 0.
    int line = 0;
    /// Its answers on the small inputs, if it gave a wrong answer about the game.
    std::vector<check::Given> smallAnswers;
    check::Marking marking;
    /// The table that it prints on a small input, if any.
    QString table;

    bool passed() const { return !obstacle && result.verdict == TrialVerdict::Passed; }
};

ProgramReport testProgram(const Problem& problem, const Program& program, const Control& control);

} // namespace lastmove
