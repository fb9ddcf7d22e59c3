#include "ui/model/practice/practice_book.h"

namespace lastmove {
namespace {

PracticeRecord recordIn(const PracticeRecords& records, const QString& game) {
    return records.contains(game) ? records.at(game) : PracticeRecord();
}

/// Adds the answers that another window has stored between `before` and `now`.
void addAnswersSince(SeriesRecord& ours, const SeriesRecord& before, const SeriesRecord& now) {
    for (std::size_t level = 0; level < ours.levels.size(); ++level) {
        for (std::size_t kind = 0; kind < exerciseKindCount; ++kind) {
            const PracticeScore& old = before.levels[level].scores[kind];
            const PracticeScore& theirs = now.levels[level].scores[kind];
            if (theirs.asked > old.asked && theirs.right >= old.right) {
                PracticeScore& score = ours.levels[level].scores[kind];
                score.asked += theirs.asked - old.asked;
                score.right += std::min(theirs.right - old.right, theirs.asked - old.asked);
            }
        }
    }
}

} // namespace

PracticeBook::PracticeBook(QString folder) : folder_(std::move(folder)) {
    stored_ = load();
}

PracticeRecords PracticeBook::load() {
    return file_.load<PracticeRecords>(folder_, "practice", readPractice);
}

PracticeRecord PracticeBook::record(const QString& game) const {
    return recordIn(unsaved_.contains(game) ? unsaved_ : stored_, game);
}

void PracticeBook::setRecord(const QString& game, const PracticeRecord& record) {
    setRecordUnsaved(game, record);
    storeNow();
}

void PracticeBook::setRecordUnsaved(const QString& game, const PracticeRecord& record) {
    unsaved_[game] = record;
}

std::optional<QString> PracticeBook::storeNow() {
    if (folder_.isEmpty() || unsaved_.empty()) {
        return std::nullopt;
    }
    const auto lock = StoredFile::lockForSaving(folder_, "practice");
    const PracticeRecords before = std::exchange(stored_, load());
    PracticeRecords all = stored_;
    for (auto& [game, ours] : unsaved_) {
        for (const SeriesNumber series : {SeriesNumber::One, SeriesNumber::Two}) {
            addAnswersSince(ours.of(series), recordIn(before, game).of(series),
                            recordIn(stored_, game).of(series));
        }
        all[game] = ours;
    }
    file_.failure = StoredFile::write(file_.path(), storedPractice(all));
    if (!file_.failure) {
        stored_ = std::move(all);
        unsaved_.clear();
    }
    return file_.failure;
}

} // namespace lastmove
