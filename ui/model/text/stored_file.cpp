#include "ui/model/text/stored_file.h"

#include "ui/model/platform/logging.h"
#include "ui/model/text/files.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

#include <QDir>

#include <algorithm>

namespace lastmove {
namespace {

QString whyPassedOver(const QString& path, StoreFault fault) {
    if (fault == StoreFault::InUse) {
        return Tr::tr("Another window has this game’s sheet. This is a second sheet, which comes "
                      "back whenever two windows are open.");
    }
    // The caller words this one, since only it knows the name of the other machine.
    if (fault == StoreFault::LockedElsewhere) {
        return {};
    }
    const QString name = QDir::toNativeSeparators(path);
    if (fault == StoreFault::Newer) {
        return Tr::tr("“%1” was saved by a newer Last Move. It is left untouched, and your work "
                      "is saved beside it.")
            .arg(name);
    }
    return Tr::tr("“%1” is damaged. It is left untouched, and your work is saved beside it.")
        .arg(name);
}

} // namespace

void StoredFile::choose(const QString& folder, const QString& stem, const Adopt& adopt) {
    passedOver_.clear();
    for (int attempt = 1; !folder.isEmpty(); ++attempt) {
        const QString suffix = attempt == 1 ? QString() : QStringLiteral("-%1").arg(attempt);
        path_ = QDir(folder).filePath(stem + suffix + ".json");
        const std::optional<StoreFault> fault = adopt(path_);
        if (!fault) {
            return;
        }
        qCInfo(logFiles) << "passed over" << path_ << whyPassedOver(path_, *fault);
        passedOver_.emplace_back(path_, *fault);
    }
}

std::unique_ptr<QLockFile> StoredFile::lockForSaving(const QString& folder, const QString& stem) {
    QDir().mkpath(folder);
    auto lock = std::make_unique<QLockFile>(QDir(folder).filePath(stem + ".lock"));
    lock->tryLock(500);
    return lock;
}

QString StoredFile::trouble() const {
    QStringList sentences;
    for (const auto& [path, fault] : passedOver_) {
        sentences << whyPassedOver(path, fault);
    }
    sentences.removeDuplicates();
    if (failure) {
        sentences << Tr::tr("Your work is not saved.") << *failure;
    }
    return joinSentences(sentences);
}

bool StoredFile::hasFault() const {
    return failure || std::ranges::any_of(passedOver_, [](const auto& each) {
               return each.second == StoreFault::Damaged || each.second == StoreFault::Newer;
           });
}

std::optional<QByteArray> StoredFile::read(const QString& path) {
    QFile file(path);
    if (!file.exists()) {
        return std::nullopt;
    }
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

std::optional<QString> StoredFile::write(const QString& path, const QByteArray& bytes) {
    QDir().mkpath(QFileInfo(path).path());
    return saveFile(path, [&](QIODevice& file) { file.write(bytes); });
}

} // namespace lastmove
