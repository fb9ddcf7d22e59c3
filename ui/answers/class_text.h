#pragma once

#include "ui/answers/class_marking.h"

namespace lastmove {

// All of this is plain text.

/// "24 students got 211 of 288 right."
QString scoreOf(const ClassReport& report);
/// Which columns gave the names and the answers, and which were passed over.
QStringList readingOf(const ClassReport& report);
/// The first `most` of the cells left out, each with its row and column, and how many more follow.
QStringList unreadableOf(const ClassReport& report, std::size_t most);
/// Why there is no report; empty where there is one.
QString failureOf(const MarkedClass& marked, const Words& words);

/// The student's name, or else their row.
QString nameOf(const StudentMarks& student);
/// "7 metres"
QString nameOf(const ClassQuestion& question, const Words& words);
QString likelyMistakeOf(const StudentMarks& student);

} // namespace lastmove
