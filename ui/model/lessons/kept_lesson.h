#pragma once

#include "ui/model/lessons/lesson.h"
#include "ui/model/text/file_lock.h"
#include "ui/model/text/stored_file.h"

#include <QByteArray>

#include <memory>
#include <optional>

namespace lastmove {

class Catalogue;

/// Which lesson is open, with any changes that are not saved, so that both outlast the program.
/// Each window has a file of its own, and takes over one that another has left with changes.
class KeptLesson {
public:
    struct State {
        /// The lesson's own file, if it has one, and that file's hash.
        QString path;
        QByteArray fileHash;
        std::size_t slide = 0;
        std::optional<Lesson> unsaved;

        bool operator==(const State&) const = default;
    };

    /// With an empty folder nothing is kept.
    KeptLesson(const QString& folder, const Catalogue& catalogue);

    /// As it was found, or last kept.
    const State& state() const { return state_; }
    void keep(State state);
    /// A file that could not be read or written; empty when all is well.
    QString trouble() const { return file_.hasFault() ? file_.trouble() : QString(); }

private:
    /// Locks the file and reads it, unless it cannot be used.
    std::optional<StoreFault> adopt(const QString& path, const Catalogue& catalogue);

    StoredFile file_;
    std::unique_ptr<FileLock> lock_;
    State state_;
};

} // namespace lastmove
