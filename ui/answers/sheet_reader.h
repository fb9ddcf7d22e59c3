#pragma once

#include "ui/answers/sheet.h"

namespace lastmove {

class Vocabulary;
class Words;

/// Splits a field that holds several things, such as "5: L" or "losses: 0". Remarks stay whole.
QStringList cellsIn(const QString& field, const Vocabulary& vocabulary);

// Both throw AnswerError.

/// CSV with any delimiter, a Markdown table, or free-form text.
Sheet sheetFromText(const QString& text, const Words& words);

/// Any of those in any encoding, or an .xlsx workbook; "-" is standard input.
Sheet sheetFromFile(const QString& path, const Words& words);

} // namespace lastmove
