#pragma once

#include "ui/model/check/reading.h"

namespace lastmove::check {

// All of this is plain text.

/// "Line 2 says that 7 metres is a win for Ada."
QString statementOf(const Given& given, AnswerKind kind, int line, const Words& words,
                    bool ofHeaps = true);
QString statementOf(const MoveClaim& move, int line, const Words& words);

/// "Is the column “No.” part of the position?"
QString titleOf(const ReadingQuestion& question, const Sheet& sheet);
/// What else there is to know, or to do where no choice fits. It may be empty.
QString adviceOn(const ReadingQuestion& question);
/// "No, leave it out"
QString nameOf(const ReadingChoice& choice, const ReadingQuestion& question, const Words& words);

/// "Win or loss", as over a column. None is "What is this?".
QString nameOf(CellRole role, const Words& words);
/// With the position that a class's column asks about.
QString nameOf(const ColumnRole& column, const Words& words);

/// The encoding, the workbook's sheet and its hidden rows, where there is something to say.
QStringList originOf(const Sheet& sheet);
/// Which rows are titles or remarks; empty where none is.
QString unmarkedRowsOf(const std::vector<int>& rows, const Sheet& sheet);
QStringList spellingsOf(const Spellings& spellings);

} // namespace lastmove::check
