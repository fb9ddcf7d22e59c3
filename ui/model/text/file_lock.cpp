#include "ui/model/text/file_lock.h"

#include "ui/model/platform/platform.h"

#include <QCoreApplication>
#include <QFile>
#include <QSysInfo>

namespace lastmove {
namespace {

struct LockOwner {
    qint64 process = 0;
    QString machine;
};

std::optional<LockOwner> ownerOf(const QLockFile& lock) {
    LockOwner owner;
    const bool known = lock.getLockInfo(&owner.process, &owner.machine, nullptr);
    return known ? std::optional(owner) : std::nullopt;
}

} // namespace

FileLock::FileLock(const QString& path) : lockPath_(path + ".lock"), lock_(lockPath_) {
    lock_.setStaleLockTime(0);
    lock_.tryLock();
}

FileLock::~FileLock() {
    // QLockFile removes its file even if that is now someone else's, so theirs is moved aside.
    const QString aside = lockPath_ + ".aside";
    if (lock_.isLocked() && isLost() && QFile::rename(lockPath_, aside)) {
        // An empty stand-in, since Qt warns if it finds nothing to remove.
        if (QFile standIn(lockPath_); standIn.open(QIODevice::WriteOnly)) {
            lock_.unlock();
        }
        if (!QFile::rename(aside, lockPath_)) {
            QFile::remove(aside);
        }
    }
}

bool FileLock::isLost() const {
    if (!lock_.isLocked()) {
        // Where no lock can be made, as in a read-only folder, nobody can overwrite the file
        // either.
        return lock_.error() == QLockFile::LockFailedError;
    }
    const std::optional<LockOwner> owner = ownerOf(lock_);
    return owner && (owner->process != QCoreApplication::applicationPid() ||
                     owner->machine != QSysInfo::machineHostName());
}

std::optional<QString> FileLock::otherMachine() const {
    const std::optional<LockOwner> owner = ownerOf(lock_);
    // The machines of a classroom may all have one name.
    if (!owner || (owner->machine == QSysInfo::machineHostName() && isRunning(owner->process))) {
        return std::nullopt;
    }
    return owner->machine;
}

bool FileLock::breakOthers() {
    return !QFile::exists(lockPath_) || lock_.removeStaleLockFile();
}

} // namespace lastmove
