#include "ui/model/platform/platform.h"

#include <QProcess>

#include <atomic>
#include <csignal>
#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace lastmove {

bool hasDisplay() {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    return true;
#else
    return !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#endif
}

#ifdef Q_OS_WIN

bool stderrIsTerminal() {
    return _isatty(_fileno(stderr)) != 0;
}

ProcessGroup::ProcessGroup(QProcess& process) : process_(process) {}

void ProcessGroup::adopt() {
    id_ = process_.processId();
}

ProcessGroup::~ProcessGroup() {
    if (process_.state() != QProcess::NotRunning) {
        QProcess::execute("taskkill", {"/T", "/F", "/PID", QString::number(id_)});
        process_.waitForFinished();
    }
}

#else

namespace {

// In a group of its own the program no longer hears Ctrl+C, so the signal has to be passed on.
std::atomic<pid_t> runningGroup{0};

void killGroupAndDie(int signal) {
    if (const pid_t group = runningGroup; group > 0) {
        kill(-group, SIGKILL);
    }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

} // namespace

bool stderrIsTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

ProcessGroup::ProcessGroup(QProcess& process) : process_(process) {
    process.setChildProcessModifier([] { setsid(); });
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        if (std::signal(signal, killGroupAndDie) == SIG_IGN) {
            std::signal(signal, SIG_IGN);
        }
    }
}

void ProcessGroup::adopt() {
    id_ = process_.processId();
    runningGroup = static_cast<pid_t>(id_);
}

ProcessGroup::~ProcessGroup() {
    if (auto group = static_cast<pid_t>(id_); group > 0) {
        kill(-group, SIGKILL);
        runningGroup.compare_exchange_strong(group, 0);
    }
    process_.waitForFinished();
}

#endif

} // namespace lastmove
