#pragma once

#include "ui/answers/grammar/lexicon.h"
#include "ui/answers/sheet.h"

namespace lastmove::reader {

/// Text with no delimiter. Each answer is put in the column of the position or the heading that it
/// was typed under. Throws AnswerError.
Sheet readFreeText(QString text, const Lexicon& lexicon);

} // namespace lastmove::reader
