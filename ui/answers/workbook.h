#pragma once

#include "ui/answers/sheet.h"

namespace lastmove {

bool isZip(const QByteArray& bytes);

/// The first sheet of an .xlsx workbook, as its cells last showed. Throws AnswerError.
Sheet readWorkbook(const QByteArray& bytes);

} // namespace lastmove
