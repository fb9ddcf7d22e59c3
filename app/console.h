#pragma once

#include "solvers/core/control.h"

#include <QElapsedTimer>
#include <QString>

class QJsonObject;

namespace lastmove::check {
struct Finding;
}

namespace lastmove {

/// Writes to stdout. Throws Failure where that fails.
void print(const QByteArray& bytes);
void printLine(const QString& line);
void printJson(const QJsonObject& json);
/// After a blank line: its title, and its reason indented.
void printFinding(const check::Finding& finding);
void flushOutput();

/// A line on stderr, after the program's name.
void printNote(const QString& message);

/// Shows the progress of long work on stderr, if that is a terminal, and wipes it afterwards.
class TerminalProgress {
public:
    TerminalProgress();
    ~TerminalProgress();
    TerminalProgress(const TerminalProgress&) = delete;
    TerminalProgress& operator=(const TerminalProgress&) = delete;

    Control control();

private:
    QElapsedTimer sinceShown_;
    qsizetype width_ = 0;
};

/// Runs work(control) with progress, and returns its result.
template <typename Work>
auto withProgress(Work work) {
    TerminalProgress progress;
    return work(progress.control());
}

} // namespace lastmove
