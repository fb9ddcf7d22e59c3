#include "ui/model/lessons/kept_lesson.h"

#include "ui/model/lessons/lesson_file.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace lastmove {
namespace {

constexpr int keptVersion = 1;
constexpr const char* keptFormat = "lastmove-open-lesson";
constexpr const char* keptStem = "open-lesson";

} // namespace

KeptLesson::KeptLesson(const QString& folder, const Catalogue& catalogue) {
    if (folder.isEmpty()) {
        return;
    }
    QDir().mkpath(folder);
    // Changes that a second window left would otherwise wait until two are open again.
    for (const QFileInfo& each :
         QDir(folder).entryInfoList({keptStem + QStringLiteral("*.json")})) {
        if (!adopt(each.filePath(), catalogue) && state_.unsaved) {
            file_.choose(folder, each.completeBaseName(),
                         [](const QString&) { return std::nullopt; });
            return;
        }
    }
    file_.choose(folder, keptStem, [&](const QString& path) { return adopt(path, catalogue); });
}

std::optional<StoreFault> KeptLesson::adopt(const QString& path, const Catalogue& catalogue) {
    state_ = {};
    lock_.reset();
    lock_ = std::make_unique<FileLock>(path);
    // Another window is no trouble to speak of, and this fault has no message.
    if (lock_->isLost()) {
        return StoreFault::LockedElsewhere;
    }
    const std::optional<QByteArray> bytes = StoredFile::read(path);
    if (!bytes) {
        return std::nullopt;
    }
    const QJsonObject json = QJsonDocument::fromJson(*bytes).object();
    if (json["format"] != keptFormat) {
        return StoreFault::Damaged;
    }
    if (json["version"].toInteger() > keptVersion || isNewerLesson(json["unsaved"].toObject())) {
        return StoreFault::Newer;
    }
    State state{json["path"].toString(), json["file_hash"].toString().toLatin1(),
                static_cast<std::size_t>(std::max(0, json["slide"].toInt()))};
    try {
        if (json.contains("unsaved")) {
            state.unsaved = lessonIn(json["unsaved"].toObject(), catalogue);
        }
    } catch (const LessonError&) {
        return StoreFault::Damaged;
    }
    state_ = std::move(state);
    return std::nullopt;
}

void KeptLesson::keep(State state) {
    if (file_.path().isEmpty() || (state == state_ && !file_.failure)) {
        return;
    }
    state_ = std::move(state);
    QJsonObject json{{"format", keptFormat},
                     {"version", keptVersion},
                     {"path", state_.path},
                     {"file_hash", QString::fromLatin1(state_.fileHash)},
                     {"slide", static_cast<qint64>(state_.slide)}};
    if (state_.unsaved) {
        json["unsaved"] = toJson(*state_.unsaved);
    }
    file_.failure = StoredFile::write(file_.path(), QJsonDocument(json).toJson());
}

} // namespace lastmove
