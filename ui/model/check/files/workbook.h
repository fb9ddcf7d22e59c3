#pragma once

#include "ui/answers/files/archive.h"
#include "ui/answers/sheet.h"

namespace lastmove::reader {

bool isWorkbook(const Archive& archive);

/// A sheet of an .xlsx workbook, as its cells last showed: the one of that name, or else the first
/// visible one that has cells. Throws AnswerError.
Sheet readWorkbook(Archive& archive, const QString& sheetName);

} // namespace lastmove::reader
