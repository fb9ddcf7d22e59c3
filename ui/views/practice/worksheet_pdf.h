#pragma once

#include "ui/model/practice/worksheet.h"

#include <QPageSize>

namespace lastmove {

enum class WorksheetPart { Questions, Key };

/// Each version starts a page. Returns a message if the file could not be written.
std::optional<QString> saveWorksheet(const Worksheet& worksheet, WorksheetPart part,
                                     QPageSize::PageSizeId size, const QString& path);

} // namespace lastmove
