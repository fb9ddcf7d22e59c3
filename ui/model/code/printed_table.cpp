#include "ui/model/code/printed_table.h"

#include "ui/model/check/files/sheet_file.h"
#include "ui/model/check/report.h"

namespace lastmove {
namespace {

bool readsAsTable(const QString& text, const Problem& problem, const Control& control) {
    constexpr std::size_t fewestAnswers = 8;
    try {
        const check::Sheet sheet = sheetFromText(text, problem, check::SheetOf::Student, control);
        const check::Checked checked = checkSheet(problem, sheet, {}, control);
        return !checked.error && checked.answerCells.size() >= fewestAnswers;
    } catch (const check::AnswerError&) {
        return false;
    }
}

} // namespace

QString tableIn(const QString& output, const Problem& problem, const Control& control) {
    // A table that is printed at every step is whole only on the last line.
    for (const QString& text : {output.section(u'\n', -1), output}) {
        if (readsAsTable(text, problem, control)) {
            return text;
        }
    }
    return {};
}

} // namespace lastmove
