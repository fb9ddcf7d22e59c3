#include "ui/model/platform/platform.h"

#include <QFile>
#include <QProcess>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <clocale>
#include <csignal>

#ifndef Q_OS_WIN
#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/stat.h>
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

void makePlainLocaleUtf8() {
#ifdef Q_OS_LINUX
    const QByteArray locale = std::setlocale(LC_CTYPE, "");
    if (locale == "C" || locale == "POSIX") {
        qputenv(qEnvironmentVariableIsEmpty("LC_ALL") ? "LC_CTYPE" : "LC_ALL", "C.UTF-8");
    }
#endif
}

void completeSearchPath() {
#ifdef Q_OS_MACOS
    // Finder starts a program without the folders of Homebrew and of python.org's installer.
    for (const QByteArray folder : {"/usr/local/bin", "/opt/homebrew/bin"}) {
        if (const QByteArray path = qgetenv("PATH"); !path.split(':').contains(folder)) {
            qputenv("PATH", folder + ':' + path);
        }
    }
#endif
}

#ifdef Q_OS_WIN

// Windows can always paint, and Qt's offscreen platform finds none of its fonts.
void paintWithoutDisplay() {}

QStringList pythonNames() {
    return {"py", "python"};
}

bool openWithoutWaiting(QFile& file) {
    return file.open(QIODevice::ReadOnly);
}

bool awaitBytes(const QFile& /*file*/) {
    return true;
}

bool isRunning(qint64 /*processId*/) {
    return true;
}

QStringList deepStackLinkOptions() {
    return {"-Wl,--stack,536870912"};
}

ProcessGroup::ProcessGroup(QProcess& process, bool /*hasDeepStack*/) : process_(process) {}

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

void paintWithoutDisplay() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
}

QStringList pythonNames() {
    return {"python3", "python"};
}

bool openWithoutWaiting(QFile& file) {
    const QByteArray path = QFile::encodeName(file.fileName());
    if (struct stat status{}; stat(path.constData(), &status) == 0 && S_ISFIFO(status.st_mode)) {
        const int descriptor = open(path.constData(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
        if (descriptor >= 0) {
            return file.open(descriptor, QIODevice::ReadOnly | QIODevice::Unbuffered,
                             QFileDevice::AutoCloseHandle);
        }
    }
    return file.open(QIODevice::ReadOnly);
}

bool awaitBytes(const QFile& file) {
    constexpr int milliseconds = 20;
    pollfd watched{.fd = file.handle(), .events = POLLIN};
    return watched.fd < 0 || poll(&watched, 1, milliseconds) > 0;
}

bool isRunning(qint64 processId) {
    return kill(static_cast<pid_t>(processId), 0) == 0 || errno != ESRCH;
}

QStringList deepStackLinkOptions() {
#ifdef Q_OS_MACOS
    // There setrlimit() allows only 64 MiB.
    return {"-Wl,-stack_size,0x20000000"};
#else
    return {};
#endif
}

ProcessGroup::ProcessGroup(QProcess& process, bool hasDeepStack) : process_(process) {
    process.setChildProcessModifier([hasDeepStack] {
        setsid();
        if (rlimit stack{}; hasDeepStack && getrlimit(RLIMIT_STACK, &stack) == 0) {
            stack.rlim_cur = std::min<rlim_t>(512 << 20, stack.rlim_max);
            setrlimit(RLIMIT_STACK, &stack);
        }
    });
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
