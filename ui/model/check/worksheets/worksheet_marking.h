#pragma once

#include "ui/model/check/class_marking.h"

namespace lastmove::check {

/// Deals the worksheet that an answer sheet names, and marks each student on their own version.
/// A question counts once, so a table is right only if all of it is. Throws AnswerError.
ClassReport markAnswerSheet(const Problem& problem, const Sheet& sheet,
                            const ReadingOptions& options, const Control& control);

} // namespace lastmove::check
