#pragma once

#include <QStringList>

namespace lastmove {

struct Colours;

namespace written {
struct Recurrence;
}

/// The words that the editor colours.
QStringList keywordsOfRules();

// Both are rich text.
/// Each kind of line, beside what it means.
QString notationHelp(const Colours& colours);
/// The recurrence must be typeset already.
QString casesOf(const written::Recurrence& recurrence, const Colours& colours);

} // namespace lastmove
