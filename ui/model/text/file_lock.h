#pragma once

#include <QLockFile>

#include <optional>

namespace lastmove {

/// Keeps other windows off a file, on this machine or on any that shares its folder.
class FileLock {
public:
    /// Tries once to lock the file at `path`.
    explicit FileLock(const QString& path);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

    /// Whether someone else has the lock: from the start, or because they have taken it over.
    bool isLost() const;
    /// The name of the machine that has the lock, if it is not this one. Such a lock never expires,
    /// since nothing here can see whether its program has ended.
    std::optional<QString> otherMachine() const;
    /// Removes someone else's lock. False if the file system knows that their program still runs.
    bool breakOthers();

private:
    QString lockPath_;
    QLockFile lock_;
};

} // namespace lastmove
