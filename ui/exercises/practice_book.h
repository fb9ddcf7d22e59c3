#pragma once

#include "ui/exercises/practice_record.h"

namespace lastmove {

/// Keeps every game's record in one file of a folder; with no folder, only in memory.
class PracticeBook {
public:
    explicit PracticeBook(QString folder);

    PracticeRecord record(const QString& game) const;
    void setRecord(const QString& game, const PracticeRecord& record);

    /// Files that were passed over, and a failure to save; empty when all is well.
    QString trouble() const;

private:
    void load();

    QString folder_;
    QString path_;
    PracticeRecords records_;
    /// Changed here, and not yet on disk.
    PracticeRecords unsaved_;
    std::vector<std::pair<QString, PracticeFault>> passedOver_;
    std::optional<QString> failure_;
};

} // namespace lastmove
