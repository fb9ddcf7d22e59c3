#pragma once

#include "ui/model/check/worksheets/written_answer.h"

namespace lastmove::check::reader {

/// The index of the question's move that a cell names. Words such as "take 2" can fit several
/// moves, and are read only where all of those win or none does.
WrittenAnswer readWrittenMove(const QString& cell, const Exercise& question, const Game& game,
                              const Lexicon& lexicon);

} // namespace lastmove::check::reader
