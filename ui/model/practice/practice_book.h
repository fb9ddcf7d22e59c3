#pragma once

#include "ui/model/practice/practice_file.h"

namespace lastmove {

/// Keeps every game's record in one file of a folder; with no folder, only in memory.
class PracticeBook {
public:
    explicit PracticeBook(QString folder);

    PracticeRecord record(const QString& game) const;
    void setRecord(const QString& game, const PracticeRecord& record);
    /// For a change at every key. It is stored with the next record that is set, or on closing.
    void setRecordUnsaved(const QString& game, const PracticeRecord& record);
    /// Stores all that is still unsaved. Returns a message if that failed.
    std::optional<QString> storeNow();

    /// Files that were passed over, and a failure to save; empty when all is well.
    QString trouble() const { return file_.trouble(); }

private:
    PracticeRecords load();

    QString folder_;
    StoredFile file_;
    /// As the file last had them.
    PracticeRecords stored_;
    /// Changed here since then.
    PracticeRecords unsaved_;
};

} // namespace lastmove
