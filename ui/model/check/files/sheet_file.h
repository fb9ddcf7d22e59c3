#pragma once

#include "solvers/core/control.h"
#include "ui/model/check/sheet.h"

namespace lastmove {
struct Problem;
}

namespace lastmove::check {

/// What is empty is worked out from the file.
struct FileOptions {
    QByteArray encoding;
    QString sheetName;
};

// All of these throw AnswerError.

/// CSV with any delimiter, a Markdown or LaTeX table, or free-form text.
Sheet sheetFromText(const QString& text, const Problem& problem, SheetOf whose,
                    const Control& control = {});

/// Any of those in any encoding, an .xlsx workbook, or a zip of one; "-" is standard input.
Sheet sheetFromFile(const QString& path, const Problem& problem, SheetOf whose,
                    const FileOptions& options = {}, const Control& control = {});

/// The cells for what is typed into one of a student's: two for "5: L", and one for a remark.
QStringList cellsIn(const QString& typed, const Problem& problem);

} // namespace lastmove::check
