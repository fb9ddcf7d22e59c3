#pragma once

#include <QStringList>

class QFile;
class QProcess;

namespace lastmove {

// What differs between operating systems, besides terminal.h and the keys of a Mac.

/// False where opening a window is sure to fail.
bool hasDisplay();
/// Lets the application that is made next paint pictures and PDFs without a display.
void paintWithoutDisplay();

/// The names that Python 3 goes by, the likeliest first.
QStringList pythonNames();
/// Adds to the path the folders where compilers are installed, if a desktop leaves them out.
void completeSearchPath();

/// Call before Qt starts. It would do the same, but since 6.5 it says so on stderr at every run.
void makePlainLocaleUtf8();

/// Opens a file to read, without waiting for a writer if it is a named pipe.
bool openWithoutWaiting(QFile& file);
/// Waits for a moment at most. False if reading the file would still have to wait.
bool awaitBytes(const QFile& file);

/// Whether a process with this id runs on this machine. True where that cannot be told.
bool isRunning(qint64 processId);

/// What g++ needs to give a program a deep stack, where ProcessGroup cannot.
QStringList deepStackLinkOptions();

/// Gives a process a group of its own, and kills all of that group at the end of the scope, or
/// when a signal ends this program. One at a time.
class ProcessGroup {
public:
    /// Before the process starts. A deep stack is 512 MiB, or as much of that as is allowed.
    ProcessGroup(QProcess& process, bool hasDeepStack);
    ~ProcessGroup();
    ProcessGroup(const ProcessGroup&) = delete;
    ProcessGroup& operator=(const ProcessGroup&) = delete;

    /// Once it has started.
    void adopt();

private:
    QProcess& process_;
    long long id_ = 0;
};

} // namespace lastmove
