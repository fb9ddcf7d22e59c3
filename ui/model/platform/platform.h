#pragma once

class QProcess;

namespace lastmove {

// Everything that differs between operating systems.

bool stderrIsTerminal();

/// False where opening a window is sure to fail.
bool hasDisplay();

/// Gives a process a group of its own, and kills all of that group at the end of the scope, or
/// when a signal ends this program. One at a time.
class ProcessGroup {
public:
    /// Before the process starts.
    explicit ProcessGroup(QProcess& process);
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
