// The steps of the two methods that try no takes: the running count, and the bands.

#pragma once

#include "ui/model/games/steps/narrator.h"

namespace lastmove::growing {

std::vector<steps::CodeLine> prefixCode(const Position& start);
/// For a cell with chips in it.
QStringList prefixSentences(const steps::Step& step, const Position& position, const Words& words);

std::vector<steps::CodeLine> bandCode();
QStringList bandSentences(const steps::Step& step, const Position& position, const Words& words);

} // namespace lastmove::growing
