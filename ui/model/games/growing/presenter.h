#pragma once

#include "ui/model/games/problem.h"

namespace lastmove::growing {

Problem problem();

Statement statement();
Guide guide();
std::shared_ptr<const Words> words();
std::shared_ptr<const steps::Narrator> narrator();
/// `plain` words the steps that this table shares with the one that tries every take.
steps::SharedTableNarrator runningCountNarrator(steps::SharedTableNarrator plain);
steps::SharedTableNarrator bandNarrator();
steps::Aside aside();
std::vector<charts::ChartKind> charts();

} // namespace lastmove::growing
