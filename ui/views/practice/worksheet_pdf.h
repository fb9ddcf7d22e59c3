#pragma once

#include "ui/model/practice/worksheet.h"

#include <QPageSize>

class QImage;

namespace lastmove {

enum class WorksheetPart { Questions, Key };

/// Each version starts a page. Returns a message if the file could not be written. It can
/// run off the window's thread.
std::optional<QString> saveWorksheet(const Worksheet& worksheet, WorksheetPart part,
                                     QPageSize::PageSizeId size, const QString& path,
                                     const Control& control);
/// The image must have the shape of the paper.
void paintFirstPage(QImage& page, const Worksheet& worksheet, QPageSize::PageSizeId size);

} // namespace lastmove
