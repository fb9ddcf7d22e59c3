#pragma once

#include "solvers/core/control.h"
#include "ui/model/check/grammar/lexicon.h"
#include "ui/model/check/sheet.h"

namespace lastmove::check::reader {

/// Text with no delimiter. Each answer is put in the column of the position or the heading that it
/// was typed under. Throws AnswerError.
Sheet readFreeText(QString text, const Lexicon& lexicon, const Control& control);

} // namespace lastmove::check::reader
