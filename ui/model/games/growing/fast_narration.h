// The steps of the two methods that try no takes: the running count, and the bands.

#pragma once

#include "ui/games/narrator.h"

namespace lastmove::growing {

std::vector<CodeLine> prefixCode(const Position& start);
/// For a cell with chips in it.
QStringList prefixSentences(const Step& step, const Position& position, const Words& words);

std::vector<CodeLine> bandCode();
QStringList bandSentences(const Step& step, const Position& position, const Words& words);

} // namespace lastmove::growing
