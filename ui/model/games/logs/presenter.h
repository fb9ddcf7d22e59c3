#pragma once

#include "ui/games/problem.h"

namespace lastmove::logs {

Problem problem();

Statement statement();
Guide guide();
std::shared_ptr<const Words> words();
std::shared_ptr<const Narrator> narrator();
std::vector<ChartKind> charts();

} // namespace lastmove::logs
