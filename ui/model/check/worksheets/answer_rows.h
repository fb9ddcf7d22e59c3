#pragma once

#include "ui/model/check/class_reading.h"
#include "ui/model/check/grammar/lexicon.h"
#include "ui/model/check/worksheets/answer_sheet.h"

namespace lastmove::check::reader {

/// Who has each row of an answer sheet, and where their answers stand.
struct AnswerRows {
    /// Its students, the roles of its columns, and the rows that are passed over.
    ClassReading reading;
    /// The column of Q1, of Q2, and so on.
    std::vector<int> questionColumns;
};

/// Some student has a version, and every one who has an answer does. Throws AnswerError.
AnswerRows readAnswerRows(const Sheet& sheet, const AnswerSheetHead& head, const Lexicon& lexicon,
                          const ReadingOptions& options);

} // namespace lastmove::check::reader
