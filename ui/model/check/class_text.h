#pragma once

#include "ui/model/check/class_marking.h"

namespace lastmove::check {

// All of this is plain text.

/// "2 / 10, 8 blank"
QString scoreOf(const StudentMarks& student);

/// "24 students got 211 of their 288 answers right."
QString scoreOf(const ClassReport& report);
/// Which columns gave the names and the answers, and which were passed over.
QStringList readingOf(const ClassReport& report, const Problem& problem);
/// The first `most` of the cells left out, each with its row and column, and how many more follow.
QStringList unreadableOf(const ClassReport& report, std::size_t most);
/// Empty where there is no error.
QString failureOf(const MarkedClass& marked, const Words& words);
/// For a sheet that could not be marked. Empty unless it looks like part of an answer sheet.
QString adviceOnFirstRow(const Sheet& sheet);

/// The student's name, or else their row.
QString nameOf(const StudentMarks& student);
/// "7 metres"
QString nameOf(const ClassQuestion& question, const Words& words);
/// Empty unless the answers single one out.
QString likelyMistakeOf(const StudentMarks& student);

} // namespace lastmove::check
