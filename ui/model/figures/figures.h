#pragma once

// The figures' frames, which others reach by figureNamed().

#include "ui/model/figures/figure.h"
#include "ui/model/games/problem.h"

namespace lastmove::course {

/// The game that a figure takes its values from.
SharedProblem illustrated(const QString& game);

std::vector<Frame> inductionFrames();
std::vector<Frame> logsTableFrames();
std::vector<Frame> divisorFrames();
std::vector<Frame> fibonacciFrames();
std::vector<Frame> pairsFrames();
std::vector<Frame> bandsFrames();
std::vector<Frame> betweenFrames();
std::vector<Frame> gapsFrames();
std::vector<Frame> copyingFrames();
std::vector<Frame> bundlesFrames();
std::vector<Frame> mexFrames();

} // namespace lastmove::course
