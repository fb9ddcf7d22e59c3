#pragma once

#include "ui/answers/report.h"

namespace lastmove {

/// One thing to tell the student, about a position that the explainer can show. Plain text.
struct Finding {
    QString title;
    QString reason;
    std::optional<Position> position;
    std::optional<CellRef> cell;
};

/// "10 of 12 right."
QString scoreOf(const Report& report);
/// How many are slips, and how many are carried forward; empty when all is right.
QString tallyOf(const Report& report);
/// How the sheet was read, and all that was not marked.
QStringList readingOf(const Report& report, const Problem& problem);

/// The wrong answers, the first slip first; or each move of a line of play.
std::size_t findingCount(const Report& report);
Finding findingAt(const Report& report, std::size_t index, const Problem& problem);
/// Names a finding's place without giving its answer away.
QString placeOf(const Finding& finding, const Problem& problem);

/// A lesson for each mistake that the answers are consistent with.
std::vector<Finding> lessonsOf(const Report& report, const Problem& problem);

/// "The first answer is for 1"
QString nameOf(const Alternative& alternative);
QString suggestionOf(const Alternative& alternative);

} // namespace lastmove
