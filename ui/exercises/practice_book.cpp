#include "ui/exercises/practice_book.h"

#include "ui/text/files.h"
#include "ui/text/tr.h"

#include <QDir>
#include <QFile>

namespace lastmove {

PracticeBook::PracticeBook(QString folder) : folder_(std::move(folder)) {
    load();
}

// Practice goes on in the first file that is usable or free.
void PracticeBook::load() {
    passedOver_.clear();
    for (int attempt = 1; !folder_.isEmpty(); ++attempt) {
        const QString suffix = attempt == 1 ? QString() : QStringLiteral("-%1").arg(attempt);
        path_ = QDir(folder_).filePath(QStringLiteral("practice%1.json").arg(suffix));
        QFile file(path_);
        if (!file.exists()) {
            return;
        }
        auto stored = readPractice(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
        if (auto* records = std::get_if<PracticeRecords>(&stored)) {
            records_ = std::move(*records);
            return;
        }
        passedOver_.emplace_back(path_, std::get<PracticeFault>(stored));
    }
}

PracticeRecord PracticeBook::record(const QString& game) const {
    return records_.contains(game) ? records_.at(game) : PracticeRecord();
}

void PracticeBook::setRecord(const QString& game, const PracticeRecord& record) {
    // Another window may have saved other games since.
    load();
    unsaved_[game] = record;
    for (const auto& [id, changed] : unsaved_) {
        records_[id] = changed;
    }
    if (!folder_.isEmpty()) {
        QDir().mkpath(folder_);
        failure_ = saveFile(path_, [&](QIODevice& file) { file.write(storedPractice(records_)); });
    }
    if (!failure_) {
        unsaved_.clear();
    }
}

QString PracticeBook::trouble() const {
    QStringList sentences;
    for (const auto& [path, fault] : passedOver_) {
        sentences << (fault == PracticeFault::Newer
                          ? Tr::tr("“%1” was saved by a newer Last Move. It is left untouched, and "
                                   "your work is saved beside it.")
                          : Tr::tr("“%1” is damaged. It is left untouched, and your work is saved "
                                   "beside it."))
                         .arg(QDir::toNativeSeparators(path));
    }
    if (failure_) {
        sentences << Tr::tr("Your work is not saved.") << *failure_;
    }
    return sentences.join(u' ');
}

} // namespace lastmove
