#pragma once

#include "solvers/core/game.h"

#include <QStringView>

namespace lastmove {

class JobRunner;

/// Whether a typed position cannot be judged until the game has been searched for a period, which
/// takes seconds. If so, this starts the search as a job, and `judgeAgain` is called once it ends.
/// If not, it drops any search that an earlier text started.
bool waitsForPeriod(JobRunner& jobs, const Game& game, QStringView heaps,
                    const std::function<void()>& judgeAgain);

} // namespace lastmove
