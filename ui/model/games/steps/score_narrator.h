// The narrator of a table of scores.
#pragma once

#include "ui/model/games/steps/narrator.h"

namespace lastmove::steps {

/// "4 − (−1) = 5": a gain, less the value that its move leaves.
QString workingOf(Score gain, Score left);

/// For any step but the answer.
Narration narrateScore(const Step& step, const Words& words);

} // namespace lastmove::steps
