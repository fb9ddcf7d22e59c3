#pragma once

#include "ui/model/code/bounded_process.h"
#include "ui/model/code/program_run.h"

namespace lastmove {

/// Gives a program one input after another, and judges each answer.
///
/// The programs in runners/ keep a runtime alive between inputs. Each prints the mark "ready" once
/// it has started. It then reads a line for each input, with ";" for the input's own line breaks,
/// and prints the mark "done" and any returned value after the student's output. One that ends
/// instead has answered too, and is started again. A mark is "\036lastmove " and its word.
class ProgramRunner {
public:
    ProgramRunner(const Game& game, Program program) : game_(game), program_(std::move(program)) {}

    /// Throws NotStarted.
    ProgramRun run(const Cases& cases, const Control& control);
    /// The next input goes to a new process.
    void restart() { process_.reset(); }

private:
    ProcessOutput runPlain(const QString& input, const Control& control);
    ProcessOutput runThroughRunner(const QString& input, const Control& control);

    const Game& game_;
    Program program_;
    std::optional<BoundedProcess> process_;
    /// How long a plain program took on the smallest input, which is the time that it needs to
    /// start.
    std::optional<std::chrono::milliseconds> startTime_;
};

} // namespace lastmove
