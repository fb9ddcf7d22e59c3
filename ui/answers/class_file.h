#pragma once

#include "ui/answers/sheet.h"

namespace lastmove {

/// How many rows may come before the headings.
inline constexpr qsizetype mostTitleRows = 30;

// Unlike sheetFromText(), these never split a field, since columns must stay under their headings.
// Both throw AnswerError.

Sheet classSheetFromText(const QString& text);

/// CSV or TSV in any encoding, or an .xlsx workbook; "-" is standard input.
Sheet classSheetFromFile(const QString& path);

} // namespace lastmove
