#pragma once

#include "ui/model/code/program_run.h"

namespace lastmove {

/// White space does not matter, and nor do capitals in true and false.
bool sameAnswers(const QString& got, const QString& expected);

/// Whether an output says that the first player wins. Empty unless it is just one of the answers.
std::optional<bool> answerIn(const QString& output, const Contest& contest);

/// What went wrong in a failed run, if that is not about the game.
std::optional<ProgramHint> hintFor(const ProgramRun& run, const Contest& contest);

} // namespace lastmove
