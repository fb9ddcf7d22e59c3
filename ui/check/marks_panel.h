#pragma once

#include "ui/check/findings_view.h"
#include "ui/check/sheet_model.h"
#include "ui/games/problem.h"

namespace lastmove {

/// How much of a report the student has asked to see.
enum class Reveal { Nothing, HowMany, Where, Why };

/// Null while the check runs, and where it failed.
const Report* reportIn(const Checked* checked);

/// Writes a report into the findings, as far as it is revealed.
void showFindings(FindingsView& findings, const Checked& checked, const Problem& problem,
                  Reveal reveal, const std::function<void(const ReadingOptions&)>& reread);

/// Puts a report's marks on the student's own cells, as far as it is revealed.
void showMarks(SheetModel& model, const std::shared_ptr<const Checked>& checked,
               const Problem& problem, Reveal reveal);

} // namespace lastmove
