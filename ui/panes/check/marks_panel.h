#pragma once

#include "ui/model/games/problem.h"
#include "ui/panes/check/sheet_model.h"
#include "ui/views/check/findings_view.h"

namespace lastmove::check {

/// How much of a report the student has asked to see.
enum class Reveal { Nothing, HowMany, Where, Why };

/// A check, with all that showing it needs for each cell.
struct ShownCheck {
    Checked checked;
    std::shared_ptr<const SheetRoles> roles;
    /// By Sheet::indexOf().
    std::vector<CellMark> marks;
};

/// For a worker's thread.
ShownCheck checkToShow(const Problem& problem, const Sheet& sheet, const ReadingOptions& options,
                       const Control& control);

/// Writes a report into the findings, as far as it is revealed.
void showFindings(FindingsView& findings, const Report& report, const Problem& problem,
                  Reveal reveal, const std::function<void(const QList<Setting>&)>& reread);

/// Puts a check's marks on the student's own cells, as far as it is revealed. It may be null.
void showMarks(SheetModel& model, const std::shared_ptr<const ShownCheck>& check,
               const Problem& problem, Reveal reveal);

} // namespace lastmove::check
