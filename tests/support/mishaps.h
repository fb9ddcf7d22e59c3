#pragma once

// Accidents for tests to bring about. They need POSIX.

#include <QFile>

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

namespace lastmove {

/// While it lasts, no file of this process can grow, as on a full disk.
class FullDisk {
public:
    FullDisk() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit none{0, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &none);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, handler_);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;

private:
    void (*handler_)(int);
    rlimit before_{};
};

/// Root may write anywhere, so it is somebody else for as long as this lasts.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(QString path) : path_(std::move(path)), user_(geteuid()) {
        QFile::setPermissions(path_, QFile::ReadOwner | QFile::ExeOwner | QFile::ReadOther |
                                         QFile::ExeOther);
        constexpr uid_t nobody = 65534;
        switched_ = user_ == 0 && seteuid(nobody) == 0;
    }
    ~ReadOnlyFolder() {
        if (!switched_ || seteuid(user_) == 0) {
            QFile::setPermissions(path_, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        }
    }
    ReadOnlyFolder(const ReadOnlyFolder&) = delete;
    ReadOnlyFolder& operator=(const ReadOnlyFolder&) = delete;

private:
    QString path_;
    uid_t user_;
    bool switched_ = false;
};

} // namespace lastmove
