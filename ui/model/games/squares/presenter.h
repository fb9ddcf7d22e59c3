#pragma once

#include "ui/model/games/problem.h"

namespace lastmove::squares {

class CachedSolver;

Problem problem();

Statement statement();
Guide guide();
std::shared_ptr<const Words> words();
std::shared_ptr<const steps::Narrator> narrator();
steps::SharedTableNarrator sieveNarrator();
std::vector<charts::ChartKind> charts(const std::shared_ptr<const CachedSolver>& solver);

} // namespace lastmove::squares
