#pragma once

#include "solvers/core/game.h"
#include "ui/model/platform/platform.h"
#include "ui/model/text/errors.h"

#include <QProcess>

#include <chrono>

namespace lastmove {

/// Its message is the system's reason.
struct NotStarted : WordedError {
    using WordedError::WordedError;
};

/// What a process did while it was waited for.
struct ProcessOutput {
    enum class End { Exited, Marked, TimedOut, Flooded };

    End end = End::Exited;
    /// Up to any mark.
    QString output;
    /// Its middle is left out where it is long.
    QString errors;
    /// What follows the mark on its line.
    QString marked;
    /// Empty unless it exited by itself.
    std::optional<int> exitCode;
};

/// A student's program or a compiler, within bounds on its time and output. No shell is involved,
/// and it is ended, with all that it started, at the end of the scope.
class BoundedProcess {
public:
    /// Throws NotStarted.
    BoundedProcess(const QStringList& command, const QString& folder, bool hasDeepStack = false);

    void write(const QString& text) { process_.write(text.toLatin1()); }
    void closeInput() { process_.closeWriteChannel(); }

    /// Waits until it ends or passes a bound, or else prints a line with `mark`, if one is given.
    ProcessOutput await(std::chrono::milliseconds limit, const Control& control,
                        const QByteArray& mark = {});

private:
    /// Returns false if no whole line with the mark has come yet.
    bool takeUpTo(const QByteArray& mark, ProcessOutput& taken);

    QProcess process_;
    ProcessGroup group_;
    QByteArray unread_;
};

} // namespace lastmove
