#pragma once

#include "ui/model/check/report.h"

namespace lastmove::check {

// All of this is plain text.

/// "10 of 12 right."
QString scoreOf(const Report& report);
/// How many are slips, and how many are carried forward; empty when all is right.
QString tallyOf(const Report& report);

/// All that was not marked, which is told before the score.
QStringList unmarkedOf(const Report& report);
/// How the sheet was read, with its first answer in full words.
QStringList readingOf(const Report& report, const Problem& problem);

QString suggestionOf(const Suggestion& suggestion);

} // namespace lastmove::check
