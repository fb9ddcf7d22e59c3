#pragma once

#include "ui/model/check/reading.h"

namespace lastmove::check {

// These read the top of a sheet again, in another way.

/// Gives each choice what the row in question would then say, and drops those that cannot be.
void addExamples(std::vector<ReadingQuestion>& questions, const Problem& problem,
                 const Sheet& sheet, SheetOf whose, const ReadingOptions& options,
                 const Control& control);

/// Whether a sheet that was opened as the other sort has students with names, or is one student's.
bool readsAsClass(const Problem& problem, const Sheet& sheet, const Control& control);
bool readsAsStudent(const Problem& problem, const Sheet& sheet, const Control& control);

} // namespace lastmove::check
