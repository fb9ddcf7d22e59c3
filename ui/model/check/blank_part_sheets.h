#pragma once

#include "ui/model/check/blank_sheets.h"

namespace lastmove::check {

/// blankSheets() for a game that is written as rules. It takes a moment at most, and throws nothing
/// even where the rules are at fault.
std::vector<BlankSheet> blankPartSheets(const Game& game, const Position& position);

} // namespace lastmove::check
