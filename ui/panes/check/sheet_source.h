#pragma once

#include "ui/model/check/answer_error.h"
#include "ui/model/check/files/sheet_file.h"
#include "ui/model/games/catalogue.h"

#include <functional>
#include <variant>

class QMenu;

namespace lastmove::check {

/// Where a sheet comes from: a file, or else text that was pasted.
struct SheetSource {
    QString path;
    FileOptions options;
    QString text;

    bool isEmpty() const { return path.isEmpty() && text.isEmpty(); }
};

/// It can take seconds, so call it off the window's thread.
std::variant<Sheet, AnswerError> sheetFrom(const SheetSource& source, const Problem& problem,
                                           SheetOf whose, const Control& control);

/// A class's sheet, and the game to mark it for: the one that an answer sheet names.
struct ClassSource {
    std::variant<Sheet, AnswerError> sheet;
    SharedProblem problem;
};

/// Call it off the window's thread too.
ClassSource classFrom(const SheetSource& source, const SharedProblem& open,
                      const Catalogue& catalogue, const Control& control);

/// The file's name, safe to show; empty for pasted text.
QString fileNameOf(const QString& path);

/// "Sheet…" or "Encoding…"; empty where the file can be read in only one way.
QString otherReadingsOf(const SheetOrigin& origin);
/// Fills a menu with a workbook's sheets, or else with encodings.
void fillSourceMenu(QMenu& menu, const SheetOrigin& origin,
                    const std::function<void(const FileOptions&)>& choose);

} // namespace lastmove::check
