#pragma once

#include "ui/model/check/files/archive.h"
#include "ui/model/check/sheet.h"

namespace lastmove::check::reader {

bool isWorkbook(const Archive& archive);

/// A sheet of an .xlsx workbook, as its cells last showed: the one of that name, or else the first
/// visible one that has cells. Throws AnswerError.
Sheet readWorkbook(Archive& archive, const QString& sheetName);

} // namespace lastmove::check::reader
