#include "ui/model/code/bounded_process.h"

#include <QDeadlineTimer>

namespace lastmove {
namespace {

constexpr qsizetype mostOutput = 1 << 20;

// Compilers and Java name the fault first, and Python last.
QByteArray withoutMiddle(const QByteArray& errors) {
    constexpr qsizetype kept = 2'000;
    if (errors.size() <= 3 * kept) {
        return errors;
    }
    return errors.left(kept) + "\n…\n" + errors.right(kept);
}

} // namespace

BoundedProcess::BoundedProcess(const QStringList& command, const QString& folder, bool hasDeepStack)
    : group_(process_, hasDeepStack) {
    process_.setWorkingDirectory(folder);
    process_.start(command.value(0), command.mid(1));
    if (!process_.waitForStarted()) {
        throw NotStarted(process_.errorString().section(": ", -1));
    }
    group_.adopt();
}

bool BoundedProcess::takeUpTo(const QByteArray& mark, ProcessOutput& taken) {
    const qsizetype start = mark.isEmpty() ? -1 : unread_.indexOf(mark);
    const qsizetype end = start < 0 ? -1 : unread_.indexOf('\n', start);
    if (end < 0) {
        return false;
    }
    taken.output = QString::fromUtf8(unread_.left(start));
    taken.marked = QString::fromUtf8(unread_.left(end).mid(start + mark.size())).trimmed();
    unread_.remove(0, end + 1);
    return true;
}

ProcessOutput BoundedProcess::await(std::chrono::milliseconds limit, const Control& control,
                                    const QByteArray& mark) {
    using enum ProcessOutput::End;
    const QDeadlineTimer deadline(limit);
    ProcessOutput result;
    QByteArray errors;
    std::optional<ProcessOutput::End> end;
    while (!end) {
        control.throwIfStopped();
        process_.waitForReadyRead(10);
        unread_ += process_.readAllStandardOutput();
        errors = withoutMiddle(errors + process_.readAllStandardError());
        if (unread_.size() > mostOutput) {
            end = Flooded;
        } else if (takeUpTo(mark, result)) {
            end = Marked;
        } else if (process_.state() == QProcess::NotRunning) {
            end = Exited;
        } else if (deadline.hasExpired()) {
            end = TimedOut;
        }
    }
    result.end = *end;
    if (result.end != Marked) {
        result.output = QString::fromUtf8(std::exchange(unread_, {}).left(mostOutput));
    }
    if (result.end == Exited && process_.exitStatus() == QProcess::NormalExit) {
        result.exitCode = process_.exitCode();
    }
    // The first line keeps its indentation, which a caret below it counts on.
    const QByteArray words = errors.trimmed();
    result.errors = QString::fromUtf8(errors.left(errors.indexOf(words) + words.size()));
    return result;
}

} // namespace lastmove
