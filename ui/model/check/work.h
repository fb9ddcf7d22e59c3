#pragma once

#include "ui/model/check/reading_options.h"
#include "ui/model/text/stored_file.h"

namespace lastmove::check {

/// All that a student has typed for one problem.
struct Work {
    Sheet sheet;
    ReadingOptions options;
    QString rule;
    bool ruleIsForLosses = false;
    /// Only ever run at the user's click.
    QString command;
    /// The path that the sheet was read from, if any, for reading it in another way.
    QString file;
    /// The solution in the editor, and the id of its language. Both are empty at first.
    QString source;
    QString sourceLanguage;
};

QByteArray toStored(const Work& work);
std::variant<Work, StoreFault> fromStored(const QByteArray& bytes);

} // namespace lastmove::check
