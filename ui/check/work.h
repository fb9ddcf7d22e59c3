#pragma once

#include "ui/answers/layout.h"
#include "ui/text/stored_file.h"

namespace lastmove {

/// All that a student has typed for one problem.
struct Work {
    Sheet sheet;
    ReadingOptions options;
    QString rule;
    bool ruleIsForLosses = false;
    /// Only ever run at the user's click.
    QString command;
};

QByteArray toStored(const Work& work);
std::variant<Work, StoreFault> fromStored(const QByteArray& bytes);

} // namespace lastmove
