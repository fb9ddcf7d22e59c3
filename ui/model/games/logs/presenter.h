#pragma once

#include "ui/model/games/problem.h"

namespace lastmove::logs {

Problem problem();

Statement statement();
Guide guide();
std::shared_ptr<const Words> words();
std::shared_ptr<const steps::Narrator> narrator();
steps::SharedTableNarrator parityNarrator();
std::vector<charts::ChartKind> charts();

} // namespace lastmove::logs
